import { act } from "./act.js";
import { attachment } from "./attachment.js";
import { row } from "./controls.js";
import { byID, draw, el, patch } from "./dom.js";
import { markdown } from "./markdown.js";
import { choose, settings, view } from "./state.js";
import { localised, words } from "./words.js";

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const MESSAGE_COMMAND = 3;

const parts = ["origin", "heading", "content", "attachments", "embeds", "controls", "footnote"];

export function avatar(user) {
  if (user.bot) return el("img", { class: "avatar", src: "/page/icon.svg", alt: "" });
  const seat = view.users.findIndex(({ id }) => id === user.id);
  return el("span", { class: "avatar", "data-seat": seat, "aria-hidden": "true" }, user.username.at(-1));
}

/** Returns the empty frame of a message, for drawMessage to fill. */
export function newMessage({ id, author }) {
  const frame = parts.map((part) => el("div", { class: part }));
  return el("article", { class: author.bot ? "message bot" : "message", "data-id": id }, frame);
}

export function drawMessage(node, message) {
  // Another reader gets the page's words in their language, and the spoilers hidden.
  const reader = [view.userID, settings.locale];
  const isPrivate = Boolean(message.flags & EPHEMERAL);
  const isLoading = Boolean(message.flags & LOADING);
  const isEdited = Boolean(message.edited_timestamp);
  const [origin, heading, content, attachments, embeds, controls, footnote] = node.children;

  node.classList.toggle("private", isPrivate);
  node.classList.toggle("loading", isLoading);
  draw(origin, reader, () => originLine(message.interaction_metadata));
  draw(heading, [reader, isEdited], () => headingLine(message, isEdited));
  draw(content, [reader, message.content, isLoading], () =>
    isLoading ? words().thinking(message.author.username) : markdown(message.content),
  );
  draw(embeds, [reader, message.embeds], () => message.embeds.map(embed));
  draw(attachments, [reader, message.attachments], () => message.attachments.map(attachment));
  drawControls(controls, message);
  draw(footnote, [reader, message.thread], () => [
    message.thread && threadChip(message.thread),
    isPrivate && el("p", { class: "private-note" }, words().private),
  ]);
}

const embed = ({ description }) => el("div", { class: "embed" }, el("div", { class: "content" }, markdown(description)));

function drawControls(node, { id, components }) {
  const hadFocus = node.contains(document.activeElement);
  patch(node, components.map((r) => row(r, id)));
  if (hadFocus && !node.contains(document.activeElement)) node.querySelector(".button")?.focus({ preventScroll: true });
}

function originLine(origin) {
  if (!origin?.name) return [];
  const command = view.commands.find(({ name }) => name === origin.name) ?? origin;
  const name = (command.type === MESSAGE_COMMAND ? "" : "/") + localised(command, "name");
  const line = words().used(el("b", {}, origin.user.username), el("span", { class: "mention" }, name));
  return [avatar(origin.user), el("span", {}, line)];
}

function headingLine({ id, author, timestamp }, isEdited) {
  const time = new Date(timestamp).toLocaleTimeString(settings.locale, { timeStyle: "short" });
  return [
    avatar(author),
    el("b", { class: "author" }, author.username),
    author.bot && el("span", { class: "tag" }, words().app),
    el("time", { datetime: timestamp }, time, isEdited && ` ${words().edited}`),
    el("button", { class: "apps", onclick: ({ currentTarget }) => openApps(currentTarget, id) }, words().apps),
  ];
}

function threadChip({ id, name }) {
  const onclick = () => choose({ channel: id });
  return el("button", { class: "thread-chip", onclick }, el("b", {}, name), el("span", {}, words().openThread));
}

function openApps(button, messageID) {
  const menu = byID("apps-menu");
  const item = (command) => {
    const onclick = () => {
      menu.hidePopover();
      act("menu", { name: command.name, message: messageID }, button);
    };
    return el("button", { "data-command": command.name, onclick }, avatar({ bot: true }), localised(command, "name"));
  };
  menu.replaceChildren(...view.commands.filter(({ type }) => type === MESSAGE_COMMAND).map(item));
  menu.showPopover();
  const { right, bottom } = button.getBoundingClientRect();
  menu.style.left = `${right - menu.offsetWidth}px`;
  menu.style.top = `${Math.min(bottom + 4, innerHeight - menu.offsetHeight)}px`;
  menu.firstChild?.focus();
}
