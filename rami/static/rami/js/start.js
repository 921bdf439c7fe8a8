// The form that starts a match, on the home page and on /table/.
import { sumUpRules } from "./match/rules-summary.js";
import { playersOnPhone } from "./match/starting.js";
import { byId } from "./shared/dom.js";
import { playersInPage } from "./shared/picker.js";
import { seatPlayers } from "./shared/seating.js";

seatPlayers(byId("start"), byId("known-players") ? playersInPage : playersOnPhone);
sumUpRules(byId("start"));
