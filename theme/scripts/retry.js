// The Try again links. They have a file of their own, because the one that failed may be the loader.
addEventListener("click", async (event) => {
  const link = event.target.closest?.("[data-retry]");
  if (!link) return;
  event.preventDefault();
  link.ariaBusy = "true";
  // A reload alone would take these from the browser's cache, where a bad copy can stay for a year.
  const { root, ...data } = document.documentElement.dataset;
  const named = Object.values(data).flatMap((value) => value.match(/\bassets\/\S+\.js/g) ?? []);
  const linked = document.querySelectorAll("script[src*='assets/'], link[rel=stylesheet]");
  const urls = [...named.map((path) => root + path), ...[...linked].map((one) => one.src ?? one.href)];
  const renew = async (url) => (await fetch(url, { cache: "reload" })).blob();
  const patience = new Promise((resolve) => setTimeout(resolve, 15_000));
  const renewed = Promise.allSettled(urls.map(renew)).then(() => window.enigma?.update());
  if (!(await Promise.race([renewed, patience]))) location.reload();
});
