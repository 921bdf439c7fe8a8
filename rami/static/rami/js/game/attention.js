// At the table: alerts for this game's turns and, once any alert is chosen, for the player's other games.
import { page } from "../shared/page-data.js";
import { alertTo, wantsAlerts } from "./alerts.js";
import { myTurn, onChange, state } from "./state.js";
import { followTurns } from "./turns.js";

// Someone who has just come to the table needs no calling back.
const JUST_ARRIVED_MS = 3000;
let arrivedAt = Date.now();
let wasMine = true;
let isFollowing = false;

document.addEventListener("visibilitychange", () => {
  arrivedAt = Date.now();
});

onChange(() => {
  if (state.playingOut) {
    wasMine &&= state.view.turn === state.view.you?.seat;
    return;
  }
  const isHere = !document.hidden && Date.now() - arrivedAt > JUST_ARRIVED_MS;
  if (myTurn() && !wasMine && isHere && !page.lesson) alertTo(page.game.id);
  wasMine = myTurn();
});

export function followOtherGames() {
  if (isFollowing || !page.seated || !wantsAlerts()) return;
  isFollowing = true;
  followTurns({ isAlertedElsewhere: (id) => id === page.game.id && !document.hidden });
}
