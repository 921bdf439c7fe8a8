// The melds take the room that the cloth has to spare.
import { byId } from "../shared/dom.js";

const SCALES = [1.5, 1.3, 1.15, 1];
const cloth = byId("cloth");
let largest;
let fittedFor;

/** Within a round they only ever shrink, so that they do not swell and shrink under a finger. */
export function fitMelds(round) {
  const key = `${round} ${innerWidth}`;
  if (key !== fittedFor) [fittedFor, largest] = [key, SCALES[0]];
  for (const scale of SCALES.filter((each) => each <= largest)) {
    largest = scale;
    cloth.style.setProperty("--room", scale);
    if (cloth.scrollHeight <= cloth.clientHeight) break;
  }
}
