// What this browser remembers. Storage can be off or full, and the game goes on without it.

export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`rami.game.${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(`rami.game.${name}`);
    else localStorage.setItem(`rami.game.${name}`, JSON.stringify(value));
  } catch {
    // Only a convenience is lost.
  }
}
