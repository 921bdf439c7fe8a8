// Building the page. Text only ever goes in as text nodes, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  node.append(...shown(children));
  return node;
}

const shown = (children) => children.flat(2).filter((child) => child || child === 0);

export const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const drawing = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

export const classes = (...names) => names.filter(Boolean).join(" ");

/** Replace a node's content, keeping the keyboard's place in it. */
export function show(node, ...children) {
  const place = [...node.querySelectorAll("button")].indexOf(document.activeElement);
  node.replaceChildren(...shown(children));
  if (place >= 0) node.querySelectorAll("button")[place]?.focus({ preventScroll: true });
}

/** Ask before something that cannot be undone. */
export function confirmed(question, verb) {
  const dialog = byId("confirm");
  byId("confirm-question").textContent = question;
  dialog.querySelector("[value=yes]").textContent = verb;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how phones reach a laptop. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
