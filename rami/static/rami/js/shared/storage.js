// What this browser remembers across reloads, as JSON in localStorage.

// Stands in for localStorage where that is blocked or full, for as long as the page lives.
const unsaved = new Map();

/** The values whose keys start with `prefix`. Remembering null or undefined forgets one. */
export function storage(prefix) {
  function recall(name) {
    try {
      return JSON.parse(unsaved.get(prefix + name) ?? localStorage.getItem(prefix + name));
    } catch {
      return null;
    }
  }

  function remember(name, value) {
    const json = JSON.stringify(value ?? null);
    try {
      if (json === "null") localStorage.removeItem(prefix + name);
      else localStorage.setItem(prefix + name, json);
      unsaved.delete(prefix + name);
    } catch {
      unsaved.set(prefix + name, json);
    }
  }

  return { recall, remember };
}
