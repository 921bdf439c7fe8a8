// Names for a narrow column, where Marie-Christine and Marie-Claire would both be cut to "Marie-…".

const sharedLength = (one, other) => one.findIndex((letter, index) => letter !== other[index]);

/** The names, with any start that would fill all of `room` letters and is shared cut down to its initial. */
export function shortNames(names, room) {
  const spelled = names.map((name) => [...name]);
  return spelled.map((letters, place) => {
    const lengths = spelled.map((other) => (other === letters ? 0 : sharedLength([...letters, null], other)));
    const shared = Math.max(...lengths);
    if (letters.length <= room || shared < Math.min(room - 1, 4) || shared === letters.length) return names[place];
    const wordStart = letters.slice(0, shared).findLastIndex((letter) => /[\s-]/.test(letter)) + 1;
    const fromWord = wordStart > 1 && shared - wordStart < 3;
    return letters[0] + (fromWord ? "." : "…") + letters.slice(fromWord ? wordStart : shared).join("");
  });
}
