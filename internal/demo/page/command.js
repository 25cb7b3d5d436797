import { act } from "./act.js";
import { byID, el } from "./dom.js";
import { field } from "./option.js";
import { offer, takeKey } from "./picker.js";
import { localised, spellings } from "./words.js";

const form = byID("command");

let fields = [];

function close() {
  offer([]);
  form.hidden = true;
  byID("composer").hidden = false;
  // Focus would bring up a phone's keyboard over the reply.
  if (matchMedia("(hover: hover)").matches) byID("input").focus();
}

byID("cancel-command").onclick = close;

form.onkeydown = (event) => {
  if (takeKey(event)) return;
  if (event.key === "Escape") close();
  if (event.key === "Enter" && event.target.matches("select")) {
    event.preventDefault();
    form.requestSubmit();
  }
};

/** Types text into a field, except that "name:" moves on to the option of that name, as in Discord. */
function type(text, first) {
  const typed = new Map([[first, ""]]);
  let current = first;
  for (const [index, part] of text.split(/(?<=^|\s)([^\s:]+:)/).entries()) {
    const named = index % 2 === 1 && fields.find(({ option }) => spellings(option).includes(part.slice(0, -1).toLowerCase()));
    current = named || current;
    typed.set(current, named ? "" : typed.get(current) + part);
  }
  for (const [{ set, control }, value] of typed) {
    if (value.trim() || control.type === "text") set(value.trim());
  }
}

// Discord's desktop client turns the line breaks of a pasted option into spaces.
const flatten = (text) => text.replace(/\r?\n/g, " ");

form.onpaste = (event) => {
  const input = event.target;
  if (input.type !== "text") return;
  event.preventDefault();
  input.setRangeText(flatten(event.clipboardData.getData("text")), input.selectionStart, input.selectionEnd, "end");
  input.dispatchEvent(new Event("input"));
};

function label({ option, control }) {
  const description = localised(option, "description");
  const onfocusin = () => (byID("command-hint").textContent = description);
  return el("label", { class: "option", title: description, onfocusin }, el("span", {}, localised(option, "name")), control);
}

/**
 * Replaces the composer with the fields of a slash command's options, filled
 * from what was typed after its name. Returns the field for a file, if it has one.
 */
export function openCommand(command, typed = "") {
  fields = (command.options ?? []).map((option) => ({ option, ...field(command, option) }));
  byID("command-name").textContent = `/${localised(command, "name")}`;
  byID("command-hint").textContent = localised(command, "description");
  byID("options").replaceChildren(...fields.map(label));
  if (fields.length > 0) type(flatten(typed), fields[0]);

  form.onsubmit = async (event) => {
    event.preventDefault();
    for (const f of fields.filter(({ control }) => control.type === "text")) type(f.control.value, f);
    if (!form.reportValidity()) return;
    const values = Object.fromEntries(fields.map(({ option, value }) => [option.name, value()]));
    if (await act(`command/${encodeURIComponent(command.name)}`, values, form)) close();
  };
  byID("composer").hidden = true;
  form.hidden = false;
  // A whole line needs only Enter, which a list of suggestions would take.
  ((typed.trim() ? null : fields[0]?.control) ?? byID("run")).focus();
  return form.querySelector("[type=file]");
}
