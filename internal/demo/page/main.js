import { drawComposer } from "./composer.js";
import { byID } from "./dom.js";
import { drawHistory } from "./history.js";
import { drawSidebar } from "./sidebar.js";
import { choose, onChange, settings, view } from "./state.js";
import { words } from "./words.js";

function drawFrame() {
  document.documentElement.lang = settings.locale;
  document.documentElement.className = settings.theme;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = words()[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words()[node.dataset.label];
  byID("offline").hidden = view.online;
  document.body.toggleAttribute("data-ready", view.online && view.commands.length > 0);
}

for (const part of [drawFrame, drawSidebar, drawComposer, drawHistory]) onChange(part);
choose({});
