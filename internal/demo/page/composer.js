import { act } from "./act.js";
import { openCommand } from "./command.js";
import { byID, draw, el, say } from "./dom.js";
import { withEmoji } from "./markdown.js";
import { settings, view } from "./state.js";
import { localised, words } from "./words.js";

const SLASH_COMMAND = 1;

const form = byID("composer");
const input = byID("input");
const file = byID("file");
const picker = byID("picker");

let highlighted = 0;

function matchingCommands() {
  const [, typed] = /^\/(\S*) ?$/.exec(input.value.toLowerCase()) ?? [];
  return view.commands.filter(
    (command) =>
      typed !== undefined &&
      command.type === SLASH_COMMAND &&
      [command.name, localised(command, "name")].some((name) => name.startsWith(typed)),
  );
}

function setText(text) {
  input.value = text;
  highlighted = 0;
  drawInput();
}

function pick(command) {
  setText("");
  openCommand(command);
}

function pickerItem(command, index) {
  const attributes = {
    type: "button",
    role: "option",
    "data-command": command.name,
    "aria-selected": String(index === highlighted),
    onclick: () => pick(command),
  };
  const name = el("b", {}, `/${localised(command, "name")}`);
  return el("button", attributes, name, el("small", {}, localised(command, "description")));
}

function drawInput() {
  const commands = matchingCommands();
  picker.hidden = commands.length === 0;
  draw(picker, [commands, highlighted, settings.locale], () => commands.map(pickerItem));
  input.rows = Math.min(input.value.split("\n").length, 10);
  say(byID("attached"), file.files[0] && `${file.files[0].name} ×`);
}

input.oninput = () => {
  highlighted = 0;
  const [command] = matchingCommands();
  if (command && input.value.endsWith(" ")) pick(command);
  else drawInput();
};

input.onkeydown = (event) => {
  // Enter also ends the composition of a Hangul syllable.
  if (event.isComposing || event.shiftKey) return;
  const commands = matchingCommands();
  const move = (by) => {
    highlighted = (highlighted + by + commands.length) % commands.length;
    drawInput();
  };
  const inPicker = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Tab: () => pick(commands[highlighted]),
    Escape: () => setText(""),
  };
  const handle = { Enter: () => form.requestSubmit(), ...(commands.length > 0 && inPicker) }[event.key];
  if (!handle) return;
  event.preventDefault();
  handle();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const command = matchingCommands()[highlighted];
  const content = input.value.trim();
  if (command) {
    pick(command);
  } else if ((content || file.files[0]) && (await act("message", { content, file: file.files[0] ?? "" }, form))) {
    file.value = "";
    setText("");
  }
};

byID("slash").onclick = () => {
  setText(input.value === "/" ? "" : "/");
  input.focus();
};
byID("attach").onclick = () => file.click();
byID("attached").onclick = () => {
  file.value = "";
  drawInput();
};
file.onchange = drawInput;

function exampleButton(label, index) {
  const onclick = ({ currentTarget }) => act("example", { index }, currentTarget);
  return el("button", { class: "example", "data-example": index, onclick }, withEmoji(label));
}

export function drawComposer() {
  const labels = view.examples.map((label) => label[settings.locale] ?? label["en-US"]);
  draw(byID("examples"), labels, () => labels.map(exampleButton));
  input.placeholder = words().placeholder;
  drawInput();
}
