// The form that enters a finished match.
import { byId } from "./shared/dom.js";
import { playersInPage } from "./shared/picker.js";
import { seatPlayers } from "./shared/seating.js";

seatPlayers(byId("result"), playersInPage);
