import { byID, draw, el } from "./dom.js";
import { avatar } from "./message.js";
import { choose, settings, view } from "./state.js";
import { words } from "./words.js";

const setOpen = (open) => document.body.classList.toggle("sidebar-open", open);

byID("open-sidebar").onclick = () => setOpen(true);
byID("scrim").onclick = () => setOpen(false);

const switches = ["locale", "theme"].flatMap((setting) =>
  [...document.querySelectorAll(`button[data-${setting}]`)].map((button) => ({ setting, button })),
);
for (const { setting, button } of switches) button.onclick = () => choose({ [setting]: button.dataset[setting] });

function channelButton({ id, kind, name }) {
  const onclick = () => {
    choose({ channel: id });
    setOpen(false);
  };
  const current = String(id === view.channelID);
  return el("button", { class: "channel", "data-id": id, "data-kind": kind, "aria-current": current, onclick }, name);
}

function userButton(user, index) {
  const attributes = {
    "data-user": index,
    "aria-pressed": String(user.id === view.userID),
    onclick: () => choose({ user: user.id }),
  };
  return el("button", attributes, avatar(user), user.username);
}

export function drawSidebar() {
  const group = (title, ...kinds) => [
    el("h2", {}, title),
    ...view.channels.filter(({ kind }) => kinds.includes(kind)).map(channelButton),
  ];
  draw(byID("channels"), [view.channels, view.channelID, settings.locale], () => [
    ...group(words().textChannels, "text", "thread"),
    ...group(words().forum, "forum-post"),
    ...group(words().directMessages, "dm"),
  ]);
  draw(byID("users"), [view.users, view.userID], () => view.users.map(userButton));
  for (const { setting, button } of switches) button.ariaPressed = String(button.dataset[setting] === settings[setting]);
}
