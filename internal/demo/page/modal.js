import { byID, el, say } from "./dom.js";
import { send } from "./state.js";
import { errorText } from "./words.js";

const PARAGRAPH = 2;
const FILE_UPLOAD = 19;

const dialog = byID("modal");
const form = byID("modal-form");

byID("modal-cancel").onclick = () => dialog.close();

function textInput({ custom_id, style, placeholder, value = "", required = true, min_length, max_length = 4000 }) {
  const input = el(style === PARAGRAPH ? "textarea" : "input", {
    name: custom_id,
    placeholder,
    required,
    minlength: min_length,
    maxlength: max_length,
    spellcheck: "false",
    autocomplete: "off",
  });
  input.value = value;
  return input;
}

const upload = ({ custom_id, required = true }) => el("input", { type: "file", name: custom_id, required });

function field({ label, description, component }) {
  const input = (component.type === FILE_UPLOAD ? upload : textInput)(component);
  return el("label", {}, el("b", {}, label), description && el("small", {}, description), input);
}

export function openModal({ title, components }, token) {
  byID("modal-title").textContent = title;
  byID("modal-fields").replaceChildren(...components.map(field));
  say(byID("modal-error"), "");

  form.onsubmit = async (event) => {
    event.preventDefault();
    byID("modal-submit").disabled = true;
    const error = errorText(await send(`submit/${token}`, Object.fromEntries(new FormData(form))));
    byID("modal-submit").disabled = false;
    // On failure the form stays open, so that nothing typed is lost.
    if (error) say(byID("modal-error"), error);
    else dialog.close();
  };
  dialog.showModal();
}
