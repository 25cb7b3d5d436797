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

/** Shows a line of text, or hides the node if there is none. */
export function say(node, text) {
  node.textContent = text ?? "";
  node.hidden = !text;
}
