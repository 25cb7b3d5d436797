import { act } from "./act.js";
import { openCommand } from "./command.js";
import { byID, draw, el, say } from "./dom.js";
import { withEmoji } from "./markdown.js";
import { offer, takeKey } from "./picker.js";
import { settings, view } from "./state.js";
import { localised, spellings, words } from "./words.js";

const SLASH_COMMAND = 1;

const form = byID("composer");
const input = byID("input");
const file = byID("file");

/** Returns the slash commands that have a name which passes the test, in any language. */
const commandsNamed = (test) => view.commands.filter((c) => c.type === SLASH_COMMAND && spellings(c).some(test));

function drawInput() {
  input.rows = Math.min(input.value.split("\n").length, 10);
  say(byID("attached"), file.files[0] && `${file.files[0].name} ×`);
}

function setText(text) {
  input.value = text;
  readInput();
}

function open(command, typed) {
  setText("");
  const fileOption = openCommand(command, typed);
  if (fileOption && file.files[0]) {
    const moved = new DataTransfer();
    moved.items.add(file.files[0]);
    fileOption.files = moved.files;
    detach();
  }
}

function detach() {
  file.value = "";
  drawInput();
}

/** Lists the commands that fit the input, or opens the one that is followed by a space. */
function readInput() {
  const [, name, rest] = /^\s*\/(\S*)(\s[^]*)?$/.exec(input.value) ?? [];
  const typed = name?.toLowerCase();
  const fitting = typed === undefined ? [] : commandsNamed((spelling) => spelling.startsWith(typed));
  const command = commandsNamed((spelling) => spelling === typed)[0] ?? (rest === " " && fitting[0]);
  if (rest && command) return open(command, rest);

  const item = (c) => ({
    value: c.name,
    name: `/${localised(c, "name")}`,
    description: localised(c, "description"),
    pick: () => open(c),
  });
  offer(rest ? [] : fitting.map(item));
  drawInput();
}

input.oninput = readInput;

input.onkeydown = (event) => {
  // Enter also ends the composition of a Hangul syllable.
  if (takeKey(event) || event.key !== "Enter" || event.isComposing || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const content = input.value.trim();
  const [command] = commandsNamed((spelling) => `/${spelling}` === content.toLowerCase());
  if (command) {
    open(command);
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
byID("attached").onclick = detach;
file.onchange = drawInput;

function exampleButton(label, index) {
  const onclick = ({ currentTarget }) => act("example", { index }, currentTarget);
  return el("button", { class: "example", "data-example": index, "data-caption": label, onclick }, withEmoji(label));
}

export function drawComposer() {
  const labels = view.examples.map((label) => label[settings.locale] ?? label["en-US"]);
  draw(byID("examples"), labels, () => labels.map(exampleButton));
  input.placeholder = words().placeholder;
}
