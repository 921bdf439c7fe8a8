// Four-colour suits, for whoever chooses them.
import { storage } from "../shared/storage.js";

const { recall, remember } = storage("rami.game.");

export const hasFourColours = () => Boolean(recall("four-colours"));

export function useFourColours(wanted = hasFourColours()) {
  remember("four-colours", wanted || null);
  document.body.classList.toggle("four-colours", wanted);
}
