// Comparing a typed name with those of the club's players.

/** Equal for the names that the server takes for one person. */
export const nameKey = (name) =>
  name
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** Its words, without accents or punctuation. */
const words = (name) =>
  nameKey(name)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];

/** How many letters must be added, dropped, changed, or swapped with the next, to turn one into the other. */
function typos(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, length) => length)];
  for (let i = 1; i <= one.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= other.length; j++) {
      const swapped = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      const changed = rows[i - 1][j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1);
      rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, changed, swapped ? rows[i - 2][j - 2] + 1 : i + j);
    }
  }
  return rows[one.length][other.length];
}

/** Whether some word of the name begins as `typed` does. */
const begins = (name, typed) =>
  words(name).some((_, first, all) => all.slice(first).join("").startsWith(words(typed).join("")));

/** From 0 for the same letters, to Infinity for a name that is plainly someone else's. */
function distance(typed, known) {
  const [mine, theirs] = [words(typed).join(""), words(known).join("")];
  // A number is there on purpose, to tell two people apart.
  if (!mine || mine.replace(/\D/g, "") !== theirs.replace(/\D/g, "")) return Infinity;
  const letters = Math.max(mine.length, theirs.length);
  const allowed = letters >= 8 ? 2 : letters >= 4 ? 1 : 0;
  const found = Math.abs(mine.length - theirs.length) <= allowed ? typos(mine, theirs) : Infinity;
  return found <= allowed ? found : begins(known, typed) ? 3 : Infinity;
}

/** The known names that `typed` may be a slip for, likeliest first. None if it is one of them. */
export function nearNames(typed, known) {
  if (known.some((name) => nameKey(name) === nameKey(typed))) return [];
  const near = known.map((name) => [name, distance(typed, name)]).filter(([, far]) => far < Infinity);
  return near.sort((one, other) => one[1] - other[1]).map(([name]) => name);
}

/** The known names that have a word beginning as `typed` does, then the near ones. */
export function search(typed, known) {
  if (!words(typed).length) return [];
  return [...new Set([...known.filter((name) => begins(name, typed)), ...nearNames(typed, known)])];
}
