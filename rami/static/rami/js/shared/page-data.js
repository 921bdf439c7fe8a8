// What the server put in the page: the match or game, and what this visitor may do.
import { byId } from "./dom.js";

export const page = JSON.parse(byId("page-data")?.textContent ?? "{}");
