// Following all of the account's games with one wait, and alerting when the turn comes in one of them.
import { request } from "../shared/api.js";
import { randomId } from "../shared/dom.js";
import { watch } from "../shared/long-poll.js";
import { alertTo, recall, remember, wantsAlerts } from "./alerts.js";

const tab = randomId();

// Of all the open tabs, only the one that was last in front gives alerts, and goes on waiting while hidden.
const isOnDuty = () => wantsAlerts() && (recall("tab") ?? tab) === tab;

/**
 * `follow` is as in the API. `onReply` is told whether the list has changed since the last one.
 * `isAlertedElsewhere` names a game for which the page gives its own alert.
 */
export function followTurns({ follow = "turns", onReply, isAlertedElsewhere = () => false }) {
  const state = { connected: true, shutOut: false };
  let known;
  const takeDuty = () => document.hidden || remember("tab", tab);
  document.addEventListener("visibilitychange", takeDuty);
  addEventListener("pagehide", () => recall("tab") === tab && remember("tab", null));
  takeDuty();
  watch({
    state,
    version: () => known?.version ?? 0,
    isAttended: () => !document.hidden || isOnDuty(),
    call: (method, query, body, options) => request(method, `turns/${query}&follow=${follow}`, body, options),
    hear({ data, error }) {
      state.connected = Boolean(data || error);
      if (!data) return;
      const isNew = ({ id }) => known && !known.games.some((game) => game.id === id) && !isAlertedElsewhere(id);
      if (isOnDuty()) for (const { id } of data.games.filter(isNew)) alertTo(id);
      onReply?.(Boolean(known) && data.version !== known.version);
      known = data;
    },
  });
}
