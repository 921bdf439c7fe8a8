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

  function names() {
    const keys = [...unsaved.keys()];
    try {
      keys.push(...Object.keys(localStorage));
    } catch {
      // Blocked: all that there is, is in `unsaved`.
    }
    return [...new Set(keys)].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** False for a value that will be gone with the page. */
  const isSafe = (name) => !unsaved.has(prefix + name);

  return { recall, remember, names, isSafe };
}
