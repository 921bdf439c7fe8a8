// Running totals, one line a side. The table of rounds holds the same figures for screen readers.
import { drawing } from "../shared/dom.js";
import { _, figure } from "../shared/i18n.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 170, 36, 8, 8, 20];

export const colour = (seat) => `seat-${seat.seat % 8}`;

function course(seat, rounds) {
  const points = rounds.flatMap((round, index) =>
    round.entries.filter((entry) => entry.seat === seat.seat).map((entry) => [index + 1, entry.total]),
  );
  return points.length ? [[points[0][0] - 1, seat.starting_score], ...points] : [];
}

export function chart(match, rounds) {
  const courses = match.seats.map((seat) => [seat, course(seat, rounds)]).filter(([, points]) => points.length);
  const totals = courses.flatMap(([, points]) => points.map(([, total]) => total));
  // With a fixed number of rounds there is no target to draw.
  const target = match.rules.rounds ? null : match.rules.target;
  const [low, high] = [Math.min(0, ...totals), Math.max(target ?? 10, ...totals)];
  const x = (round) => LEFT + (round / rounds.length) * (WIDTH - LEFT - RIGHT);
  const y = (total) => TOP + ((high - total) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  // An imported match can run so far past the target that the usual levels would print over each other.
  const top = !target || (high - low > 4 * target && high > target) ? high : target;
  const every = Math.ceil(rounds.length / 8);

  const level = (total) => [
    drawing("line", {
      x1: LEFT,
      x2: WIDTH - RIGHT,
      y1: y(total),
      y2: y(total),
      class: total === target ? "target" : null,
    }),
    drawing("text", { x: LEFT - 5, y: y(total) + 4, "text-anchor": "end" }, figure(total)),
  ];
  return drawing(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": _("Each player's total, round by round") },
    [0, Math.round(top / 2), top].map(level),
    rounds
      .filter((round) => round.number % every === 0)
      .map((round) => drawing("text", { x: x(round.number), y: HEIGHT - 3, "text-anchor": "middle" }, round.number)),
    courses.map(([seat, points]) =>
      drawing(
        "g",
        { class: colour(seat) },
        drawing("title", {}, seat.name),
        drawing("polyline", { points: points.map(([round, total]) => `${x(round)},${y(total)}`).join(" ") }),
        drawing("circle", { cx: x(points.at(-1)[0]), cy: y(points.at(-1)[1]), r: 3.5 }),
      ),
    ),
  );
}
