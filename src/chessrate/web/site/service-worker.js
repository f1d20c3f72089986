// Keeps the whole site for use offline. The builder puts BUILD, its version and files, above this.
const PREFIX = `chessrate ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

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
  const cache = await caches.open(CACHE);
  await Promise.all(BUILD.files.map((file) => keep(cache, file)));
  await self.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isHome = origin + pathname === self.registration.scope;
  const cache = await caches.open(CACHE);
  return (await cache.match(isHome ? "index.html" : request, { ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
