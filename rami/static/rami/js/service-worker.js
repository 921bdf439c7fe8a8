// Under HTTPS, answers from the cache that match/offline.js fills when the server does not. It stores nothing itself.
const TABLE = "/table/";
// A laptop that is asleep refuses nothing: requests to it just hang.
const TIMEOUT_MS = 4000;
const MATCH = /^\/(?:matches|t\/\w+)\/([0-9a-f-]{36})\/(rules)?\/?$/;

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

const cached = (address) => caches.match(address, { ignoreVary: true });

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || (request.cache === "reload" && request.mode !== "navigate")) return;
  // The names of these files hold a hash of their content, so a cached one is never out of date.
  const isFile = /^\/(static|catalogue)\//.test(url.pathname);
  if (isFile || url.pathname === TABLE)
    event.respondWith(cached(url.pathname).then((reply) => reply ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(pageOrTable(request, url));
});

async function pageOrTable(request, { pathname, hash }) {
  const page = fetch(request);
  if (!(await cached(TABLE))) return page;
  const [, matchId = "", place = hash.slice(1)] = pathname.match(MATCH) ?? [];
  // Other pages, such as a long export, may take their time.
  const timeUp = new Promise((resolve) => (matchId || pathname === "/") && setTimeout(resolve, TIMEOUT_MS));
  const reply = await Promise.race([page.catch(() => null), timeUp]);
  // 502 and 504 are a proxy's way of saying that the server is away.
  if (reply && ![502, 504].includes(reply.status)) return reply;
  const screen = matchId ? `${matchId}/${place}` : pathname === "/rules/" ? "/rules" : "";
  return Response.redirect(`${TABLE}#${screen}`);
}

// A tap on "Your turn" brings up that game.
addEventListener("notificationclick", (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  const show = (windows) =>
    windows.find((each) => new URL(each.url).pathname === url)?.focus() ?? self.clients.openWindow(url);
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(show));
});
