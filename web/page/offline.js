// The service worker, which keeps one whole build for play with no network.
//
// All of a build but its index.html lies in a folder named for its contents, so a page can only
// ever ask for its own files. A new build takes over once every file of it is stored.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
/** `warmfront export` fills this in, so that a new pack in an old build is fetched too. */
const EDITION = "";

// Other sites may share this origin, and so its caches.
const PREFIX = `warmfront ${registration.scope} `;
const OWN = PREFIX + BUILD + EDITION;
/** The whole font belongs to no build, and is stored only once it has been wanted. */
const FONTS = `${PREFIX}fonts`;

async function store() {
  const page = await fetch("./", { cache: "no-cache" });
  const isOwn = page.ok && (await page.clone().text()).includes(`"${BUILD}/`);
  if (!isOwn) throw new Error("the site is between two builds");
  const cache = await caches.open(OWN);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await skipWaiting();
}

async function takeOver() {
  const isOld = (name) => name.startsWith(PREFIX) && name !== OWN && name !== FONTS;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isFont = pathname.endsWith(".otf.xz");
  const cache = await caches.open(isFont ? FONTS : OWN);
  const stored = await cache.match(origin + pathname.replace(/\/index\.html$/, "/"), { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  // A full disk must not cost the page its font.
  if (isFont && response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
