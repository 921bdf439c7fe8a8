// What the server put in the page: the match, what this visitor may do, and the words to use.
import { byId } from "../dom.js";

export const page = JSON.parse(byId("page-data").textContent);

export const say = (key, facts = {}) => page.texts[key].replace(/%\((\w+)\)s/g, (_, name) => facts[name]);

export const figure = (number) => String(number).replace("-", "−");

export const signed = (number) => (number > 0 ? `+${number}` : figure(number));
