// Keeps one whole release for offline use. The build wraps this in a function, and gives it:
//
//   RELEASE        the release's name
//   NEEDED         the hash of each page, script and style sheet, by its path in the site
//   EXTRAS         the same for the files that the site can do without, such as pictures
//   NO_CONNECTION  the page to show for an address that is neither cached nor reachable
//
// A new release takes over as soon as it is cached whole, with no help from any page, so a broken
// one can always be replaced. Nothing is reloaded: an open page goes on with the release it has.
const SCOPE = new URL(registration.scope);
const FAMILY = `enigma ${SCOPE.pathname} `;
const CACHE = FAMILY + RELEASE;
const HASHES = new Map(Object.entries({ ...NEEDED, ...EXTRAS }));
const PATIENCE_MS = 2_000;
const DAY_MS = 86_400_000;
const MISSING_SINCE = "sw.js?missing-since";

class BadDownload extends Error {}

const cached = (file, cacheName = CACHE) =>
  caches.match(SCOPE + file, { cacheName, ignoreVary: true });
const store = async (file, response) => (await caches.open(CACHE)).put(SCOPE + file, response);
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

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
  throw new BadDownload(`${file} is missing, cut short, or from another release`);
}

// Caches all of these files, or none if one of them cannot be downloaded.
async function keep(files) {
  const responses = await Promise.all(files.map(download));
  await Promise.all(files.map((file, index) => store(file, responses[index])));
}

async function lacking(hashes) {
  const files = Object.keys(hashes);
  const found = await Promise.all(files.map((file) => cached(file)));
  return files.filter((_, index) => !found[index]);
}

// Copies the extras that have not changed from an earlier release's cache.
async function inheritExtras() {
  for (const file of Object.keys(EXTRAS)) {
    const old = await caches.match(SCOPE + file, { ignoreVary: true });
    if (old && (await isIntact(file, await old.clone().arrayBuffer()))) await store(file, old);
  }
}

async function install() {
  try {
    await keep(await lacking(NEEDED));
    await inheritExtras();
  } catch (error) {
    // Where the cache itself is broken or full, this release serves from the network.
    if (error instanceof BadDownload) throw error;
  }
  await skipWaiting();
}

// Downloads what the cache lacks. Extras come one by one, which leaves the connection to the page.
async function fill() {
  await keep(await lacking(NEEDED));
  for (const file of await lacking(EXTRAS)) await keep([file]).catch(() => {});
}

// Removes the caches of other releases, but for those whose pages are still open.
async function sweep() {
  if (registration.installing || registration.waiting) return;
  const others = (await releases()).filter((name) => name !== CACHE);
  if (!others.length) return;
  const held = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
  for (const name of others) if (!held.includes(name)) await caches.delete(name);
}

// Resolves to whether the server answers for a file, but with no text that holds `mark`.
// A server that is down or out of reach does not answer.
async function isGone(file, mark) {
  const response = await fetch(SCOPE + file, { cache: "no-store", redirect: "manual" });
  if (response.ok) return !(await response.text()).includes(mark);
  return [403, 404, 410].includes(response.status) || response.type === "opaqueredirect";
}

// Resolves to whether this script has left the server for good. A deploy may take it away for a
// while, so either the home page must have gone with it, or a day must have passed.
async function isRetired() {
  if (!(await isGone("sw.js", "skipWaiting"))) {
    await (await caches.open(CACHE)).delete(SCOPE + MISSING_SINCE);
    return false;
  }
  if (await isGone("", "data-release=")) return true;
  const since = await cached(MISSING_SINCE);
  if (since) return Date.now() - (await since.json()) > DAY_MS;
  await store(MISSING_SINCE, new Response(Date.now()));
  return false;
}

// Leaves the address to whatever the server has now. The records are not in these caches.
async function stepAside() {
  await registration.unregister();
  for (const name of await releases()) await caches.delete(name);
}

let filling = null;
async function maintain() {
  if (await isRetired().catch(() => false)) return stepAside();
  await sweep();
  await (filling ??= fill().finally(() => (filling = null)));
}

// Answers with what `lookup` finds. If it finds nothing, fails or stalls, the network answers.
async function cacheFirst(lookup, request) {
  const found = lookup.catch(() => {});
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  try {
    return (await Promise.race([found, patience])) ?? (await fetch(request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    const isPage = request.mode === "navigate";
    return (await found) ?? (isPage ? new Response(NO_CONNECTION, { headers }) : Response.error());
  }
}

async function cachedPage(file, query) {
  const page = await cached(file);
  return page ?? ((await cached(`${file}/`)) && Response.redirect(`${SCOPE}${file}/${query}`));
}

// A hashed name means the same file in every release, so an open page finds its own.
async function cachedAsset(file) {
  for (const name of [CACHE, ...(await releases())]) {
    const found = await cached(file, name);
    if (found) return found;
  }
}

async function answerAsset(request, file, query) {
  // The page asks in these ways after a file has failed it, so the cached copy is renewed.
  if (query || request.cache === "reload") {
    if (!HASHES.has(file)) return fetch(request);
    await keep([file]).catch(() => {});
  }
  return cacheFirst(cachedAsset(file), request);
}

// Returns a path as the build spells it. A page may write "@" or "%40" for the same name.
function fileAt(pathname) {
  const path = pathname.slice(SCOPE.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  return path
    .replace(/[^\w%/]/g, encodeURIComponent)
    .replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase());
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) =>
  event.waitUntil(sweep().catch(() => {}).then(() => clients.claim())),
);
// Each page sends a message once it has loaded. Another app on the origin may have emptied the cache.
addEventListener("message", (event) => event.waitUntil(maintain().catch(() => {})));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE.href)) return;
  const { pathname, search } = new URL(request.url);
  const file = fileAt(pathname);
  if (file.startsWith("api/")) return;
  if (request.mode === "navigate") event.respondWith(cacheFirst(cachedPage(file, search), request));
  else if (file.startsWith("assets/")) event.respondWith(answerAsset(request, file, search));
  // With "reload", a page is asking which release the server has.
  else if (HASHES.has(file) && request.cache !== "reload") {
    event.respondWith(cacheFirst(cached(file), request));
  }
});
