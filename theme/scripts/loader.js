// Runs on every page before it is first drawn. It applies the stored settings, and on the pages
// that have an app it loads the Python runtime, stands in until that is ready, and reports failure.
(() => {
  const html = document.documentElement;
  const { app, root, release, scripts, api } = html.dataset;

  // A setting is an attribute of <html>. One that is absent goes back to its default.
  function dress(settings) {
    for (const name of ["theme", "symbols", "timer", "shortcuts", "welcome", "captions"]) {
      if (typeof settings?.[name] === "string") html.dataset[name] = settings[name];
      else delete html.dataset[name];
    }
    // The browser's own bars follow a theme that the player chose, and otherwise the system's.
    const { theme } = html.dataset;
    for (const tag of document.querySelectorAll("meta[name=theme-color]")) {
      const { scheme } = tag.dataset;
      if (theme === "light" || theme === "dark") tag.media = theme === scheme ? "all" : "not all";
      else tag.media = `(prefers-color-scheme: ${scheme})`;
    }
  }
  try {
    dress(JSON.parse(localStorage.getItem("enigma:settings")));
  } catch {
    // Storage is blocked or damaged, so the defaults hold.
  }
  if (!app) return;

  // Resolves to the function's answer, or to null. It never rejects. With the text come the Date
  // header in milliseconds, the Age header in seconds, and the device's time on arrival.
  async function ask(route) {
    if (api !== "on" || !navigator.onLine) return null;
    try {
      const response = await fetch(`${root}api/${route}`, { cache: "no-store" });
      const text = await response.text();
      const date = Date.parse(response.headers.get("date")) || 0;
      const age = Math.max(0, parseInt(response.headers.get("age"), 10) || 0);
      return response.ok ? { text, date, age, at: Date.now() } : null;
    } catch {
      return null;
    }
  }

  // If the server has another release, leaves the cached one for it. Resolves to whether it did.
  async function update() {
    try {
      const response = await fetch(location.pathname, { cache: "reload" });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const latest = page.documentElement.dataset.release;
      if (!latest || latest === release) return false;
      await (await navigator.serviceWorker?.getRegistration(root))?.unregister();
      location.reload();
      return true;
    } catch {
      return false;
    }
  }

  // Resolves to whether the script ran. Scripts run in the order in which they were asked for.
  function load(path) {
    return new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { async: false });
      script.onload = () => resolve(true);
      script.onerror = () => resolve(false);
      script.src = root + path;
      document.head.append(script);
    });
  }

  function fail() {
    html.dataset.failed = "ready" in html.dataset ? "running" : "loading";
    delete html.dataset.loading;
    if (html.dataset.failed === "loading") update();
  }

  // Until Python is ready, colors are noted and shown in the first row. It takes them from here.
  function pick(color) {
    const pegs = document.querySelectorAll("[data-board] li:first-child .peg");
    if (color && !document.querySelector(`[data-pick="${color}"]:not([hidden])`)) return;
    enigma.picks = color ? (enigma.picks + color).slice(0, pegs.length) : enigma.picks.slice(0, -1);
    pegs.forEach((peg, spot) => {
      if (enigma.picks[spot]) peg.dataset.color = enigma.picks[spot];
      else delete peg.dataset.color;
    });
  }
  const early = new AbortController();
  addEventListener(
    "click",
    ({ target, detail }) => {
      const button = target.closest("[data-pick], [data-action=delete]");
      if (!button) return;
      pick(button.dataset.pick);
      if (detail) button.blur();
    },
    early,
  );
  addEventListener(
    "keydown",
    ({ key, code, ctrlKey, metaKey, altKey }) => {
      if (ctrlKey || metaKey || altKey || html.dataset.shortcuts === "off") return;
      const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
      if (digit || key === "Backspace") pick(digit);
    },
    early,
  );

  async function start() {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const loaded = await Promise.all(scripts.split(" ").map(load));
    await parsed;
    if (loaded.includes(false)) return fail();
    __BRYTHON__.run(app);
    early.abort();
    delete html.dataset.loading;
    delete html.dataset.failed;
    html.dataset.ready = "";
    keepOffline();
  }

  function keepOffline() {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    // While this lock is held, the service worker keeps this release's files.
    const holding = `enigma ${new URL(root, location).pathname} ${release}`;
    navigator.locks
      ?.request(holding, { mode: "shared" }, () => new Promise(() => {}))
      .catch(() => {});
    workers.controller?.postMessage("sweep");
    workers.register(`${root}sw.js`).catch(() => {}); // The site works without it, online.
  }

  const enigma = (window.enigma = { picks: "", answer: null, dress, ask, update, load });
  if (html.dataset.dated) {
    enigma.asked = ask(`today?utc_offset=${-new Date().getTimezoneOffset()}`);
    enigma.asked.then((answer) => (enigma.answer = answer));
  }
  // Extensions and in-app browsers run scripts of their own in the page. Their errors are theirs.
  const isForeign = (where) => /^(?!https?:)[\w-]+:\/\//.test(where) || where === location.href;
  addEventListener("error", ({ error, filename }) => error && !isForeign(filename) && fail());
  addEventListener(
    "unhandledrejection",
    ({ reason }) => reason?.stack?.includes("/assets/") && fail(),
  );
  addEventListener("click", (event) => {
    if (!event.target.matches?.(".skip")) return;
    event.preventDefault(); // The fragment holds a position or a challenge, and must stay.
    document.getElementById("main").focus();
  });
  addEventListener("click", async (event) => {
    if (!event.target.closest?.("[data-retry]")) return;
    event.preventDefault();
    if (!(await update())) location.reload();
  });
  html.dataset.loading = "";
  start();
})();
