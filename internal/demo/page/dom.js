export const byID = (id) => document.getElementById(id);

/**
 * Builds an element. String children become text nodes, so nothing that a user
 * or the bot wrote is ever parsed as HTML. Absent values are left out.
 */
export function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

const drawnFrom = new WeakMap();

/**
 * Fills a node from data, unless it already shows that data. Leaving it alone
 * keeps its focus, its revealed spoilers and its running GIFs.
 */
export function draw(node, data, build) {
  const signature = JSON.stringify([data]);
  if (drawnFrom.get(node) === signature) return;
  drawnFrom.set(node, signature);

  const focusable = () => [...node.querySelectorAll("button, select")];
  const focused = focusable().indexOf(document.activeElement);
  node.replaceChildren(...[build()].flat().filter(Boolean));
  focusable()[focused]?.focus({ preventScroll: true });
}

/**
 * Gives a node new children, but changes its rows and buttons in place. One
 * that was replaced would lose the focus, and a click that had begun on it.
 */
export function patch(node, children) {
  for (const surplus of [...node.childNodes].slice(children.length)) surplus.remove();
  for (const [index, fresh] of children.entries()) {
    const old = node.childNodes[index];
    if (!old) {
      node.append(fresh);
    } else if (old.nodeName === fresh.nodeName && old.matches?.("div, button")) {
      const dropped = old.getAttributeNames().filter((name) => name !== "aria-busy" && !fresh.hasAttribute(name));
      for (const name of dropped) old.removeAttribute(name);
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      patch(old, [...fresh.childNodes]);
    } else if (!old.isEqualNode(fresh)) {
      old.replaceWith(fresh);
    }
  }
}

/** Shows a line of text, or hides the node if there is none. */
export function say(node, text) {
  node.textContent = text ?? "";
  node.hidden = !text;
}
