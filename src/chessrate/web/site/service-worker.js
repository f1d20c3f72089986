// Keeps the whole site for use offline. The builder puts BUILD, its version and files, above this.
const PREFIX = `chessrate ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
// A cache lists the pages that need it, as entries PAGE?id, because this worker's memory does not last.
const PAGE = "open-page";

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const inTurn = (task) => navigator.locks.request(PREFIX, task);
const addPage = async (name, id) => (await caches.open(name)).put(`${PAGE}?${id}`, new Response());

function isHome(url) {
  const { origin, pathname } = new URL(url);
  return [self.registration.scope, `${self.registration.scope}index.html`].includes(origin + pathname);
}

async function keep(cache, file) {
  // A file in a folder is named by its content, so any copy of it will do.
  const isFixed = file.includes("/");
  const response =
    (isFixed && (await caches.match(file))) ||
    (await fetch(file, { cache: isFixed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  await cache.put(file, new Response(response.body, response));
}

async function install() {
  const cache = await inTurn(() => caches.open(CACHE));
  await Promise.all(BUILD.files.map((file) => keep(cache, file)));
  await self.skipWaiting();
}

// A page that no cache lists came from the network or from a worker that kept no list, so it may be of any build.
async function addUnlistedPages() {
  const names = await ownCaches();
  for (const { id, url } of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (!isHome(url) || (await caches.match(`${PAGE}?${id}`))) continue;
    await Promise.all(names.map((name) => addPage(name, id)));
  }
}

async function dropUnusedCaches() {
  await addUnlistedPages();
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    let isUsed = name === CACHE;
    for (const page of await cache.keys(PAGE, { ignoreSearch: true })) {
      if (await self.clients.get(new URL(page.url).search.slice(1))) isUsed = true;
      else await cache.delete(page);
    }
    // A build that is on its way in has no pages yet.
    if (!isUsed && !self.registration.installing && !self.registration.waiting) await caches.delete(name);
  }
}

async function activate() {
  await inTurn(addUnlistedPages);
  await self.clients.claim();
}

async function answer(request) {
  const file = isHome(request.url) ? "index.html" : request;
  const from = (cacheName) => caches.match(file, { cacheName, ignoreSearch: true });
  return (await from(CACHE)) ?? (await Promise.all((await ownCaches()).map(from))).find(Boolean) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(inTurn(dropUnusedCaches)));
self.addEventListener("fetch", (event) => {
  const { request, resultingClientId } = event;
  if (request.mode === "navigate" && isHome(request.url)) event.waitUntil(addPage(CACHE, resultingClientId));
  event.respondWith(answer(request));
});
