import { byID, el } from "./dom.js";

// The list above the composer, of commands or of an option's suggestions. The
// focus stays in the input, which passes its keys on.
const picker = byID("picker");

const NONE = -1;

let items = [];
let highlighted = NONE;

picker.onmousedown = (event) => event.preventDefault();

function highlight(index) {
  highlighted = index;
  for (const [i, node] of [...picker.children].entries()) node.ariaSelected = String(i === highlighted);
  picker.children[highlighted]?.scrollIntoView({ block: "nearest" });
}

/**
 * Lists items of the form { value, name, description, pick }, or hides the list if there are none.
 * A list that was not asked for has nothing highlighted, so that Enter passes it by.
 */
export function offer(offered, askedFor = true) {
  items = offered;
  const button = ({ value, name, description, pick }) =>
    el(
      "button",
      { type: "button", role: "option", tabindex: -1, "data-value": value, onclick: pick },
      el("b", {}, name),
      description && el("small", {}, description),
    );
  picker.replaceChildren(...items.map(button));
  picker.hidden = items.length === 0;
  highlight(askedFor ? 0 : NONE);
}

const keys = {
  ArrowDown: () => highlight((highlighted + 1) % items.length),
  ArrowUp: () => highlight((highlighted > 0 ? highlighted : items.length) - 1),
  Enter: () => items[highlighted].pick(),
  Tab: () => items[highlighted].pick(),
  Escape: () => offer([]),
};

/** Acts on a key if it is one for the list, and returns whether it was. */
export function takeKey(event) {
  // Enter also ends the composition of a Hangul syllable.
  if (picker.hidden || event.isComposing || event.shiftKey || !keys[event.key]) return false;
  if (highlighted === NONE && ["Enter", "Tab"].includes(event.key)) return false;
  event.preventDefault();
  keys[event.key]();
  return true;
}
