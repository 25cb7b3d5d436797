import { act } from "./act.js";
import { el } from "./dom.js";
import { link, withEmoji } from "./markdown.js";
import { words } from "./words.js";

const BUTTON = 2;

/** Returns an action row: up to five buttons, or one select. */
export function row({ components }, messageID) {
  return el("div", { class: "row" }, components.map((c) => (c.type === BUTTON ? button : select)(c, messageID)));
}

function button({ custom_id, style, label, emoji, url, disabled }, messageID) {
  const attributes = { class: "button", "data-style": style, "data-emoji": emoji?.name, "data-caption": label };
  const caption = [emoji?.name, label].filter(Boolean).map((text) => el("span", {}, withEmoji(text)));
  if (url && !disabled) return link(url, attributes, caption);
  // The node outlives these arguments, so it is asked what it stands for now.
  const onclick = ({ currentTarget: node }) => {
    const { control, emoji = "", caption = "" } = node.dataset;
    if (!node.ariaDisabled) act("press", { message: messageID, control, emoji, caption }, node);
  };
  // A button that is really disabled would lose the focus.
  return el("button", { ...attributes, "data-control": custom_id, "aria-disabled": disabled && "true", onclick }, caption);
}

function select({ custom_id, placeholder = words().choose, options, disabled }, messageID) {
  const onchange = ({ currentTarget: menu }) => {
    act("select", { message: messageID, control: custom_id, value: menu.value }, menu);
    // Back to what the bot sent, so that the same option can be picked again.
    menu.value = options.find((o) => o.default)?.value ?? "";
  };
  const option = ({ value, label, description, emoji, default: selected }) =>
    el("option", { value, selected }, emoji && `${emoji.name} `, label, description && ` — ${description}`);
  return el(
    "select",
    { class: "select", "data-control": custom_id, "aria-label": placeholder, disabled, onchange },
    el("option", { value: "", hidden: true }, placeholder),
    options.map(option),
  );
}
