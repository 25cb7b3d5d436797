import { el } from "./dom.js";
import { choose, view } from "./state.js";
import { words } from "./words.js";

const wrap = (tag, attributes = {}) => ([, inner]) => el(tag, attributes, markdown(inner, false));
const withoutMarker = (text, marker) => text.trimEnd().split("\n").map((line) => line.replace(marker, ""));
const items = (text) => withoutMarker(text, /^ *\S+ +/).map((line) => el("li", {}, markdown(line, false)));

// Rules are tried in order at each position. These only at the start of a line.
const blockRules = [
  [/(#{1,3}) +(.+)\n?/y, ([, level, text]) => el(`h${level.length + 2}`, {}, markdown(text, false))],
  [/-# +(.+)\n?/y, wrap("small")],
  [/>>> ([^]+)/y, ([, text]) => el("blockquote", {}, markdown(text))],
  [/(?:> .*\n?)+/y, ([text]) => el("blockquote", {}, markdown(withoutMarker(text, /^> ?/).join("\n")))],
  [/(?: *[-*] +.+\n?)+/y, ([text]) => el("ul", {}, items(text))],
  [/(?: *\d+\. +.+\n?)+/y, ([text]) => el("ol", { start: parseInt(text, 10) }, items(text))],
];

const inlineRules = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/```(?:[\w+-]+\n)?\n*([^]+?)\n*```\n?/y, ([, code]) => el("pre", { class: code.includes("\n") && "lines" }, code)],
  [/(``?)(?!`)([^]+?)\1(?!`)/y, ([, , code]) => el("code", {}, code)],
  [/\|\|([^]+?)\|\|/y, ([, text]) => spoiler(markdown(text, false))],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/~~([^]+?)~~/y, wrap("s")],
  [/\*(?=\S)((?:\\[^]|[^\\*])+)(?<=\S)\*/y, wrap("em")],
  [/\b_((?:\\[^]|[^\\_])+)_\b/y, wrap("em")],
  [/<@!?(\d+)>/y, ([, id]) => userMention(id)],
  [/<#(\d+)>/y, ([, id]) => channelMention(id)],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, ([, text, url]) => link(url, {}, [text])],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([all, url = all]) => link(url, {}, [url])],
  [/(?<=^|\n)\p{RGI_Emoji}{3,}(?=\n|$)/vy, ([text]) => boardRow(text)],
  [/\p{RGI_Emoji}/vy, ([text]) => emoji(text)],
];

const allRules = [...blockRules, ...inlineRules];

/** Returns Discord's markdown as nodes and strings. */
export function markdown(text, startsLine = true) {
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; ) {
    const atLineStart = at === 0 ? startsLine : text[at - 1] === "\n";
    const found = firstMatch(atLineStart ? allRules : inlineRules, text, at);
    if (!found) {
      at += text.codePointAt(at) > 0xffff ? 2 : 1;
      continue;
    }
    nodes.push(text.slice(plainFrom, at), found.node);
    plainFrom = at += found.length;
  }
  return [...nodes, text.slice(plainFrom)];
}

function firstMatch(rules, text, at) {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { node: build(match), length: match[0].length };
  }
  return null;
}

const emoji = (text) => el("span", { class: "emoji" }, text);

/** Returns plain text with its emoji at Discord's size. */
export const withEmoji = (text) => text.split(/(\p{RGI_Emoji})/v).map((part, i) => (i % 2 ? emoji(part) : part));

// A line of nothing but emoji is kept whole, and shrinks if it has to.
function boardRow(text) {
  const node = el("span", { class: "board-row" }, withEmoji(text));
  node.style.setProperty("--columns", node.childElementCount);
  return node;
}

/** Hides nodes until they are clicked. */
export function spoiler(children) {
  const reveal = () => {
    node.classList.add("revealed");
    for (const name of ["role", "tabindex", "aria-label"]) node.removeAttribute(name);
  };
  const attributes = {
    class: "spoiler",
    role: "button",
    tabindex: 0,
    "aria-label": words().spoiler,
    onclick: reveal,
    onkeydown: ({ key }) => ["Enter", " "].includes(key) && reveal(),
  };
  const node = el("span", attributes, el("span", {}, children));
  return node;
}

/** Returns a link. One to a Discord channel opens that channel in the page. */
export function link(url, attributes, children) {
  const [, channel] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url) ?? [];
  if (!channel) return el("a", { ...attributes, href: url, target: "_blank", rel: "noreferrer" }, children);
  const onclick = (event) => {
    event.preventDefault();
    choose({ channel });
  };
  return el("a", { ...attributes, href: `?channel=${channel}`, onclick }, children);
}

function userMention(id) {
  const name = view.users.find((user) => user.id === id)?.username ?? words().unknown;
  return el("span", { class: "mention" }, `@${name}`);
}

function channelMention(id) {
  const name = view.channels.find((channel) => channel.id === id)?.name ?? words().unknown;
  return link(`https://discord.com/channels/@me/${id}`, { class: "mention" }, [`#${name}`]);
}
