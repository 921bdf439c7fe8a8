// Redrawing part of the page by changing only what differs from the new drawing.
// Replacing a node would lose the keyboard's focus and any tap begun on it, and a screen reader would say it again.
import { nodes } from "./dom.js";

const keyOf = (node) => node.dataset?.key || node.id;

/** Give `parent` these children. An old child is reused for the new one with its `data-key` or id, or else in order. */
export function redraw(parent, ...children) {
  const old = [...parent.childNodes];
  const wanted = nodes(children).map((model) => {
    const index = old.findIndex((node) => node.nodeName === model.nodeName && keyOf(node) === keyOf(model));
    return index < 0 ? model : update(old.splice(index, 1)[0], model);
  });
  for (const node of old) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    // A <details> is opened by the person, and the game's rows of cards set their own tab stops.
    const isItsOwn = name === "open" || (name === "tabindex" && keyOf(node));
    if (!model.hasAttribute(name) && !isItsOwn) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The Content-Security-Policy refuses a style that is set as an attribute.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  node.onclick = model.onclick;
  redraw(node, [...model.childNodes]);
  return node;
}
