// Keeps a page's list of games up to date: the parts marked `data-live` are drawn again by the server.
import { alertChoices } from "./game/alerts.js";
import { followTurns } from "./game/turns.js";
import { byId } from "./shared/dom.js";
import { redraw } from "./shared/redraw.js";

let newest;

async function refresh() {
  const asked = fetch(location.pathname).then((reply) => reply.text());
  newest = asked;
  const fresh = new DOMParser().parseFromString(await asked.catch(() => ""), "text/html");
  for (const part of asked === newest ? document.querySelectorAll("[data-live]") : []) {
    const model = fresh.getElementById(part.id);
    if (!model) continue;
    part.hidden = model.hidden;
    redraw(part, [...model.childNodes]);
  }
}

byId("alerts")?.append(alertChoices());
followTurns({
  follow: "games",
  // A list also holds the games of one's clubs, which no wait tells of.
  onReply: (hasChanged) => (hasChanged || !(document.hidden || byId("my-games").hidden)) && refresh(),
});
