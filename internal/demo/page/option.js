import { el } from "./dom.js";
import { offer } from "./picker.js";
import { send } from "./state.js";
import { localised, spellings, words } from "./words.js";

const BOOLEAN = 5;
const ATTACHMENT = 11;

/**
 * Returns the field for one of a command's options: its control, `set` to type
 * into it, and `value` to read what would be sent.
 */
export function field(command, option) {
  if (option.type === ATTACHMENT) return fileField(option);
  if (option.type === BOOLEAN) return menuField(option, booleans());
  if (option.choices) return menuField(option, option.choices);
  return textField(command, option);
}

const booleans = () => [
  { name: words().yes, value: true },
  { name: words().no, value: false },
];

function fileField({ name, required }) {
  const control = el("input", { name, required, type: "file" });
  // A file cannot be typed, so its name is a request to choose it.
  return { control, set: () => (control.required = true), value: () => control.files[0] ?? "" };
}

function menuField({ name, required }, choices) {
  const entries = choices.map((choice) => el("option", { value: String(choice.value) }, localised(choice, "name")));
  const onchange = () => control.setCustomValidity("");
  const control = el("select", { name, required, onchange }, el("option", { value: "" }, "—"), entries);
  const set = (text) => {
    const choice = choices.find((c) => [String(c.value), ...spellings(c)].includes(text.toLowerCase()));
    control.value = choice?.value ?? "";
    control.setCustomValidity(choice ? "" : words().notOffered(text));
  };
  return { control, set, value: () => control.value };
}

function textField(command, { name, required, autocomplete, min_length, max_length }) {
  const limits = { minlength: min_length, maxlength: max_length };
  const control = el("input", { name, required, type: "text", autocomplete: "off", ...limits });
  let picked; // a suggestion shows its name, but sends its value
  const value = () => (picked?.name === control.value ? String(picked.value) : control.value.trim());
  const set = (text) => (control.value = text);

  async function suggest() {
    const typed = control.value;
    const { choices = [] } = await send(`suggest/${encodeURIComponent(command.name)}`, { option: name, typed });
    if (control !== document.activeElement || control.value !== typed) return;
    const pick = (choice) => () => {
      picked = choice;
      set(choice.name);
      offer([]);
    };
    offer(choices.map((choice) => ({ ...choice, pick: pick(choice) })), typed !== "");
  }

  if (autocomplete) {
    Object.assign(control, { role: "combobox", onfocus: suggest, onblur: () => offer([]) });
    control.oninput = () => {
      offer([]); // or a quick Enter would pick from the list for the text before
      suggest();
    };
  }
  return { control, set, value };
}
