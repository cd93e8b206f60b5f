// Keeps one whole release for offline use. The build wraps this in a function, and gives it:
//
//   RELEASE    the release's name
//   NEEDED     the hash of each page, script and style sheet, by its path in the site
//   EXTRAS     the same for the files that the site can do without, such as pictures
//   NOT_FOUND  the 404 page, which some hosts will not serve by its name
//
// A new release takes over as soon as it is cached whole, with no help from any page, so a broken
// one can always be replaced. Nothing is reloaded: an open page goes on with the release it has.
const SCOPE = new URL(registration.scope);
const FAMILY = `enigma ${SCOPE.pathname} `;
const CACHE = FAMILY + RELEASE;
const HASHES = new Map(Object.entries({ ...NEEDED, ...EXTRAS }));

const cached = (file, cacheName = CACHE) =>
  caches.match(SCOPE + file, { cacheName, ignoreVary: true });

async function isIntact(file, body) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex.startsWith(HASHES.get(file))) return true;
  // Some hosts add markup of their own to each page, so a page need only be ours and have its end.
  const text = /(^|\/|\.html)$/.test(file) ? new TextDecoder().decode(body) : "";
  return text.includes(`data-release="${RELEASE}"`) && text.includes("</html>");
}

// Resolves to a checked copy of a file. Any cache on the way may hold a bad one from a deploy:
// "reload" replaces the browser's, and a new query gets past those that ignore it.
async function download(file) {
  const usual = file.startsWith("assets/") ? "default" : "no-cache";
  for (const [query, cache] of [
    ["", usual],
    ["", "reload"],
    [`?${Date.now()}`, "no-store"],
  ]) {
    try {
      const response = await fetch(SCOPE + file + query, { cache });
      const body = await response.arrayBuffer();
      // A copy carries no trace of a redirect, which a navigation would refuse.
      if (response.ok && (await isIntact(file, body))) return new Response(body, response);
    } catch {
      // The connection broke, and the next attempt may fare better.
    }
  }
  throw new Error(`${file} is missing, cut short, or from another release`);
}

async function keep(files) {
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(SCOPE + file, responses[index])));
}

// Downloads what the cache lacks: all of the needed files or none, and then what extras it can.
async function fill() {
  const lacking = async (hashes) => {
    const files = Object.keys(hashes);
    const found = await Promise.all(files.map((file) => cached(file)));
    return files.filter((_, index) => !found[index]);
  };
  await keep(await lacking(NEEDED));
  await Promise.allSettled((await lacking(EXTRAS)).map((file) => keep([file])));
}

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

// Removes the caches of other releases, but for those whose pages are still open.
async function sweep() {
  if (registration.installing || registration.waiting) return;
  const held = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
  for (const name of await releases()) {
    if (name !== CACHE && !held.includes(name)) await caches.delete(name);
  }
}

async function answerNavigation(request, file, query) {
  const page = await cached(file);
  if (page) return page;
  if (await cached(`${file}/`)) return Response.redirect(`${SCOPE}${file}/${query}`);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return fetch(request).catch(() => new Response(NOT_FOUND, { headers }));
}

async function answerAsset(request, file, query) {
  // The page asks in these ways after a file has failed it, so the cached copy is renewed.
  const isRetry = query || request.cache === "reload";
  if (isRetry && HASHES.has(file)) await keep([file]).catch(() => {});
  // A hashed name means the same file in every release, so an open page finds its own.
  for (const name of HASHES.has(file) || !isRetry ? [CACHE, ...(await releases())] : []) {
    const found = await cached(file, name);
    if (found) return found;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(sweep().then(() => clients.claim())));
// Each page sends a message once it has loaded. Another app on the origin may have emptied the cache.
addEventListener("message", (event) => event.waitUntil(sweep().then(fill).catch(() => {})));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE.href)) return;
  const { pathname, search } = new URL(request.url);
  const file = pathname.slice(SCOPE.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  if (file.startsWith("api/")) return;
  if (request.mode === "navigate") event.respondWith(answerNavigation(request, file, search));
  else if (file.startsWith("assets/")) event.respondWith(answerAsset(request, file, search));
  // With "reload", a page is asking which release the server has.
  else if (HASHES.has(file) && request.cache !== "reload") {
    event.respondWith(cached(file).then((found) => found ?? fetch(request)));
  }
});
