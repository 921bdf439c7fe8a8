// Following all of the account's games with one wait, and alerting when the turn comes in one of them.
import { request } from "../shared/api.js";
import { randomId } from "../shared/dom.js";
import { watch } from "../shared/long-poll.js";
import { alertTo, recall, remember, wantsAlerts } from "./alerts.js";

const tab = randomId();

// A tab that has not been heard of for this long was closed by force.
const GONE_MS = 180_000;

/** Of all the open tabs, one gives alerts and goes on waiting while hidden: the last in front, while it lasts. */
function isOnDuty() {
  const other = recall("duty");
  const isOwn = wantsAlerts() && (!document.hidden || !other || other.tab === tab || Date.now() - other.at > GONE_MS);
  if (isOwn) remember("duty", { tab, at: Date.now() });
  return isOwn;
}

/**
 * `follow` is as in the API. `onReply` is told whether the list has changed since the last one.
 * `onTrouble` is told if the server is "away" or has "refused", and null once it answers.
 * `isAlertedElsewhere` names a game for which the page gives its own alert.
 */
export function followTurns({ follow = "turns", onReply, onTrouble, isAlertedElsewhere = () => false }) {
  const state = { connected: true, shutOut: false };
  let known;
  let wasOnDuty;
  addEventListener("pagehide", () => recall("duty")?.tab === tab && remember("duty", null));
  watch({
    state,
    version: () => known?.version ?? 0,
    isAttended: () => isOnDuty() || !document.hidden,
    call: (method, query, body, options) => request(method, `turns/${query}&follow=${follow}`, body, options),
    hear({ data, error }) {
      state.connected = Boolean(data || error);
      onTrouble?.(data ? null : error ? "refused" : "away");
      if (!data) return;
      // Off duty a tab asks seldom, so a turn may have gone and come back since its last reply.
      const isKnown = ({ id, version }) =>
        known.games.some((was) => was.id === id && (wasOnDuty || !document.hidden || was.version === version));
      const isNew = (game) => known && !isKnown(game) && !isAlertedElsewhere(game.id);
      const fresh = data.games.filter(isNew);
      wasOnDuty = isOnDuty() || !wantsAlerts();
      for (const { id } of wasOnDuty ? fresh : []) alertTo(id);
      onReply?.(Boolean(known) && data.version !== known.version);
      known = data;
    },
  });
}
