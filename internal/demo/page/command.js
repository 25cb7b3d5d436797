import { act } from "./act.js";
import { byID, el } from "./dom.js";
import { localised, words } from "./words.js";

const INTEGER = 4;
const BOOLEAN = 5;
const ATTACHMENT = 11;

const form = byID("command");

function close() {
  form.hidden = true;
  byID("composer").hidden = false;
  // Focus would bring up a phone's keyboard over the reply.
  if (matchMedia("(hover: hover)").matches) byID("input").focus();
}

byID("cancel-command").onclick = close;

form.onkeydown = (event) => {
  if (event.key === "Escape") close();
  if (event.key === "Enter" && event.target.matches("select")) {
    event.preventDefault();
    form.requestSubmit();
  }
};

// Discord's desktop client turns the line breaks of a pasted option into spaces.
function flatten(event) {
  event.preventDefault();
  const text = event.clipboardData.getData("text").replace(/\r?\n/g, " ");
  const input = event.currentTarget;
  input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
}

function control({ name, type, required, choices, min_length, max_length }) {
  const menu = (entries) =>
    el("select", { name, required }, [["", "—"], ...entries].map(([value, text]) => el("option", { value }, text)));
  if (choices) return menu(choices.map((choice) => [choice.value, localised(choice, "name")]));
  switch (type) {
    case BOOLEAN:
      return menu([["true", words().yes], ["false", words().no]]);
    case INTEGER:
      return el("input", { name, required, type: "number" });
    case ATTACHMENT:
      return el("input", { name, required, type: "file" });
    default: {
      const limits = { minlength: min_length, maxlength: max_length };
      return el("input", { name, required, type: "text", autocomplete: "off", ...limits, onpaste: flatten });
    }
  }
}

function optionField(option) {
  const description = localised(option, "description");
  const onfocusin = () => (byID("command-hint").textContent = description);
  const name = el("span", {}, localised(option, "name"));
  return el("label", { class: "option", title: description, onfocusin }, name, control(option));
}

/** Replaces the composer with inputs for a slash command's options. */
export function openCommand(command) {
  byID("command-name").textContent = `/${localised(command, "name")}`;
  byID("command-hint").textContent = localised(command, "description");
  byID("options").replaceChildren(...(command.options ?? []).map(optionField));

  form.onsubmit = async (event) => {
    event.preventDefault();
    const action = `command/${encodeURIComponent(command.name)}`;
    if (await act(action, Object.fromEntries(new FormData(form)), form)) close();
  };
  byID("composer").hidden = true;
  form.hidden = false;
  (form.querySelector("input, select") ?? byID("run")).focus();
}
