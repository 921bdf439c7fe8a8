/**
 * Give a node these children, keeping those that it already has under the same `data-key`.
 * A card that stays put keeps the keyboard's focus, and a tap that has begun on it still lands.
 */
export function patch(parent, ...children) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = children
    .flat()
    .filter(Boolean)
    .map((child) =>
      child.dataset.key && old.has(child.dataset.key) ? update(old.get(child.dataset.key), child) : child,
    );
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

function update(node, model) {
  for (const name of node.getAttributeNames()) {
    if (name !== "tabindex" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  if (node.innerHTML !== model.innerHTML) node.replaceChildren(...model.childNodes);
  return node;
}

/** Writing the same words again would have a screen reader say them again. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
