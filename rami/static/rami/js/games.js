// Keeps a page's list of games up to date: the parts marked `data-live` are drawn again by the server.
import { alertChoices } from "./game/alerts.js";
import { followTurns } from "./game/turns.js";
import { byId, element } from "./shared/dom.js";
import { _ } from "./shared/i18n.js";
import { redraw } from "./shared/redraw.js";

let newest;

async function refresh() {
  const asked = fetch(location.pathname).then((reply) => reply.text());
  newest = asked;
  const fresh = new DOMParser().parseFromString(await asked.catch(() => ""), "text/html");
  // A page without this script was drawn for nobody: the session has ended.
  const isUsable = asked === newest && fresh.querySelector(`script[src="${new URL(import.meta.url).pathname}"]`);
  for (const part of isUsable ? document.querySelectorAll("[data-live]") : []) {
    const model = fresh.getElementById(part.id);
    if (!model) continue;
    part.hidden = model.hidden;
    redraw(part, [...model.childNodes]);
  }
}

const notice = element("p", { id: "games-status", class: "notice error", role: "status", hidden: "" });
byId("my-games").before(notice);

function tellOf(trouble) {
  notice.hidden = !trouble || byId("my-games").hidden;
  const loggedOut = [
    _("You are logged out, so this list no longer changes."),
    " ",
    element("a", { href: "/login/" }, _("Log in")),
  ];
  redraw(notice, trouble === "refused" ? loggedOut : _("No connection to the server. Trying again…"));
}

byId("alerts")?.append(alertChoices());
followTurns({
  follow: "games",
  onTrouble: tellOf,
  // A list also holds the games of one's clubs, which no wait tells of.
  onReply: (hasChanged) => (hasChanged || !(document.hidden || byId("my-games").hidden)) && refresh(),
});
