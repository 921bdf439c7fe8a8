// The forms that give a seat to someone once a match has begun.
import { pickNames } from "./shared/picker.js";

for (const { form } of document.querySelectorAll("[data-name]")) pickNames(form);
