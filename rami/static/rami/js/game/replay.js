// A finished round, a move at a time, with every hand face up.
import { byId, classes, element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { insist } from "./api.js";
import { bySuit, without, written } from "./cards.js";
import { useFourColours } from "./colours.js";
import { sentence } from "./events.js";
import { face } from "./faces.js";
import { drawMelds, drawPile, token } from "./felt.js";
import { remark, showReview } from "./review.js";
import { ending, scores } from "./scores.js";

const { seats } = page.game;
const slider = byId("step");
let remarks = [];

function hand(step, before, seat, acting) {
  const cards = bySuit(step.hands[seat]);
  const gained = without(cards, before.hands[seat]);
  return element(
    "div",
    { class: classes("open-hand", acting && "acting") },
    element(
      "h2",
      {},
      token(seats, seat),
      element("span", { class: "clip" }, seats[seat].name),
      element("span", { class: "hint" }, _("%(points)s on the table", { points: step.melded_points[seat] })),
    ),
    element(
      "div",
      { class: "spread" },
      cards.map((code) => face(code, { class: gained.includes(code) && "drawn" })),
    ),
  );
}

function draw(round, place) {
  const step = round.steps[place];
  const last = round.steps.length - 1;
  const told = step.events.map((event) => sentence({ round: round.number, ...event }, seats, written)).join(" ");
  const caption =
    told || _("Round %(number)s: %(name)s deals.", { number: round.number, name: seats[round.dealer].name });
  const acting = place > 0 ? step.events[0]?.seat : null;
  const remarked = remarks.find((each) => each.step === place);
  redraw(byId("remark"), remarked && remark(remarked));
  drawPile(step);
  drawMelds({ ...step, seats }, (id) => ({ class: step.events.some((event) => event.meld === id) && "fits" }));
  redraw(
    byId("hands"),
    seats.map(({ seat }) => hand(step, round.steps[place - 1] ?? step, seat, seat === acting)),
  );
  byId("prompt").textContent = place === last ? `${caption} ${ending(seats, round.entries)}` : caption;
  byId("place").textContent = `${place} / ${last}`;
  byId("outcome").hidden = place < last;
  slider.value = place;
  byId("earlier").setAttribute("aria-disabled", place === 0);
  byId("later").setAttribute("aria-disabled", place === last);
}

function start(round) {
  const go = (place) => draw(round, Math.max(0, Math.min(place, round.steps.length - 1)));
  // Browsers limit how often the address may change, and a drag would pass that.
  let noting;
  const goAndNote = (place) => {
    go(place);
    clearTimeout(noting);
    noting = setTimeout(() => history.replaceState(null, "", `#${slider.value}`), 200);
  };
  const move = (by) => goAndNote(slider.valueAsNumber + by);
  slider.max = round.steps.length - 1;
  slider.addEventListener("input", () => move(0));
  byId("earlier").addEventListener("click", () => move(-1));
  byId("later").addEventListener("click", () => move(1));
  document.addEventListener("keydown", ({ key, target, altKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && target !== slider && !altKey) move(by);
  });
  redraw(byId("outcome"), scores(seats, round.entries));
  byId("table").hidden = false;
  const followAddress = () => go(Number.parseInt(location.hash.slice(1), 10) || 0);
  addEventListener("hashchange", followAddress);
  byId("review")?.addEventListener("click", ({ target }) => target.matches("a") && byId("cloth").scrollTo(0, 0));
  followAddress();
  if (!page.seated) return;
  showReview(byId("review"), round.number).then((shown) => {
    remarks = shown;
    go(slider.valueAsNumber);
  });
}

useFourColours();
const { data, error } = await insist("GET", `rounds/${page.round}/`, undefined, () => {
  byId("status").textContent = _("No connection to the server. Trying again…");
});
byId("status").textContent = error?.detail ?? "";
if (data) start(data);
