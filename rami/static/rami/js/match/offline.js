// Getting ready, while the server is there, for when it is not: the club's data, and the files of /table/.
import { TABLE } from "./navigation.js";
import { unsentIds } from "./queue.js";
import { changed, draftPlaces, forgetMatch, keptIds, recall, remember, savedMatch, server } from "./store.js";
import { ask, send } from "./sync.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const KEPT_FOR = 30 * DAY;

let catchingUp = false;

/** One at a time: when writes fail and reads work, each run would otherwise look like the server coming back. */
export function catchUp() {
  if (catchingUp) return;
  catchingUp = true;
  sendAndRefresh().finally(() => {
    catchingUp = false;
  });
}

async function sendAndRefresh() {
  await send({ recheck: true });
  const { data } = await ask("GET", "/api/table/");
  if (!data) return;
  // When a session lapses, the account is kept: its matches must not go to a new guest.
  if (data.account) keepAccount(data.account, data.playing);
  // A copy of /table/ is reloaded for a new version only once that is cached, so that reloading cannot fail.
  if (await cacheTable(data)) server.version = data.version;
  changed();
  for (const { id, version } of data.playing)
    if (savedMatch(id)?.version !== version) await ask("GET", `matches/${id}/`);
}

function keepAccount(account, playing) {
  const isSomeoneElse = (recall("account")?.id ?? account.id) !== account.id;
  remember("account", account);
  for (const id of keptIds().filter((id) => !unsentIds().includes(id))) {
    const { match, link, heardAt } = recall(`match:${id}`) ?? {};
    const age = Date.now() - heardAt;
    const endedElsewhere = match?.status === "playing" && !playing.some((each) => each.id === id);
    const isStale = age > KEPT_FOR || (!link && (isSomeoneElse || endedElsewhere) && age > MINUTE);
    if (isStale && !draftPlaces(id).length && !location.href.includes(id)) forgetMatch(id);
  }
}

/** Resolves to whether it worked. It is done again each day, since a browser may drop files without a word. */
async function cacheTable({ version, files }) {
  const cached = recall("cached");
  if (cached?.version === version && Date.now() - cached.at < DAY && (await isCached())) return true;
  try {
    await ("serviceWorker" in navigator ? inCacheStorage(version, files) : inHttpCache(files));
  } catch {
    return false;
  }
  remember("cached", { version, at: Date.now() });
  return true;
}

/** Under HTTPS. Each version is stored whole or not at all, so a page never meets another version's scripts. */
async function inCacheStorage(version, files) {
  const cache = await caches.open(version);
  await cache.addAll([...files, new Request(TABLE, { cache: "reload" })]);
  for (const name of await caches.keys()) if (name !== version) await caches.delete(name);
  await navigator.serviceWorker.register("/service-worker.js");
}

/** Over plain HTTP. The page comes last, so that it never takes the old one's place without its scripts. */
async function inHttpCache(files) {
  const load = async (address, cache) => {
    const reply = await fetch(address, { cache });
    if (!reply.ok) throw new Error(address);
    await reply.blob();
  };
  await Promise.all(files.map((file) => load(file, "default")));
  await load(TABLE, "reload");
}

/** Whether /table/ would open with no server. */
export async function isCached() {
  if (!recall("cached")) return false;
  if ("serviceWorker" in navigator) return Boolean(await caches.match(TABLE, { ignoreVary: true }));
  return fetch(TABLE, { cache: "force-cache" }).then(
    (reply) => reply.ok,
    () => false,
  );
}
