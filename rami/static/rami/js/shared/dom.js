// Building the page. Text only ever goes in as text nodes, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

function fill(node, { onclick, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  // A property and not a listener, so that `redraw` can copy it.
  node.onclick = onclick;
  node.append(...nodes(children));
  return node;
}

/** Children as a flat list of nodes. Those that are false, null or empty are left out. */
export const nodes = (children) =>
  children
    .flat(3)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(child)));

export const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const drawing = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

export const classes = (...names) => names.filter(Boolean).join(" ");

/** Open every <details> around this node. */
export function unfold(node) {
  for (const details of document.querySelectorAll("details")) details.open ||= details.contains(node);
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how phones reach a laptop. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
