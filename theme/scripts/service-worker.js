// Keeps one whole release for offline use. The build puts RELEASE and FILES in front of this.
//
// A new release takes over as soon as it is cached whole, with no help from any page, so a broken
// one can always be replaced. Nothing is reloaded: an open page goes on with the release it has.
const SCOPE = new URL(registration.scope);
const FAMILY = `enigma ${SCOPE.pathname} `;
const CACHE = FAMILY + RELEASE;

async function download(file) {
  const url = new URL(file, SCOPE);
  const response = await fetch(url, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  const isPage = response.headers.get("content-type")?.includes("text/html");
  if (isPage && !(await response.clone().text()).includes(RELEASE)) {
    throw new Error(`${file} belongs to another release`);
  }
  // Reading the body frees the connection, and a copy carries no trace of a redirect.
  return [url, new Response(await response.blob(), response)];
}

async function install() {
  const downloads = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
  await skipWaiting();
}

// Removes the caches of other releases, but for those whose pages are still open.
async function sweep() {
  if (registration.installing || registration.waiting) return;
  const held = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE && !held.includes(name))
      await caches.delete(name);
  }
}

async function answer(request) {
  const url = new URL(request.url);
  const cached = (path) =>
    caches.match(new URL(path, SCOPE), { cacheName: CACHE, ignoreVary: true });
  if (request.mode !== "navigate") {
    // A hashed name means the same file in every release, so any cache will do.
    const found = (await cached(url.pathname)) ?? (await caches.match(url, { ignoreVary: true }));
    return found ?? fetch(request);
  }
  const page = await cached(url.pathname.replace(/index\.html$/, ""));
  if (page) return page;
  if (await cached(`${url.pathname}/`)) return Response.redirect(`${url.pathname}/${url.search}`);
  return fetch(request).catch(async () => (await cached("404.html")) ?? Response.error());
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(sweep().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(sweep()));
addEventListener("fetch", (event) => {
  const { url, method, mode, cache } = event.request;
  const isOurs = method === "GET" && url.startsWith(SCOPE.href) && !url.startsWith(`${SCOPE}api/`);
  const looksForUpdate = mode !== "navigate" && cache === "reload";
  if (isOurs && !looksForUpdate) event.respondWith(answer(event.request));
});
