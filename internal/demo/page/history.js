import { byID, draw, el } from "./dom.js";
import { drawMessage, newMessage } from "./message.js";
import { settings, view } from "./state.js";
import { words } from "./words.js";

const scroller = byID("scroller");
const list = byID("messages");
const nodes = new Map();

// While the newest message is in view it stays there, also when an image loads
// or the composer grows.
let pinned = true;
let lastTop = 0;
scroller.onscroll = () => {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
  pinned = atEnd || (pinned && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
};
const keepPinned = () => {
  if (pinned) scroller.scrollTop = scroller.scrollHeight;
};
const resizes = new ResizeObserver(keepPinned);
resizes.observe(scroller);
resizes.observe(byID("history"));

function drawHeading(channel) {
  byID("title").dataset.kind = channel.kind;
  byID("title").textContent = channel.name;
  draw(byID("welcome"), [channel, settings.locale], () => [
    el("h2", {}, channel.kind === "text" ? words().welcome(channel.name) : channel.name),
    el("p", {}, words().hint),
  ]);
}

const isOwn = (message) => (message.interaction_metadata?.user ?? message.author).id === view.userID;

export function drawHistory() {
  const channel = view.channels.find(({ id }) => id === view.channelID);
  if (!channel) return;
  drawHeading(channel);
  if (list.dataset.channel !== channel.id) pinned = true;
  Object.assign(list.dataset, { channel: channel.id, user: view.userID });

  const present = new Set(view.messages.map(({ id }) => id));
  for (const [id, node] of nodes) {
    if (present.has(id)) continue;
    node.remove();
    nodes.delete(id);
  }
  view.messages.forEach((message, index) => {
    if (!nodes.has(message.id)) {
      nodes.set(message.id, list.insertBefore(newMessage(message), list.children[index] ?? null));
      pinned ||= isOwn(message);
    }
    drawMessage(nodes.get(message.id), message);
  });
  keepPinned();
}
