import { el } from "./dom.js";
import { spoiler } from "./markdown.js";

const PREVIEW_LENGTH = 20_000;

export function attachment({ url, filename, title, description, content_type: type, size }) {
  // The page may have been opened under another name for this host.
  const path = new URL(url).pathname;
  const shown = type.startsWith("image/")
    ? el("a", { href: path, target: "_blank" }, el("img", { src: path, alt: description ?? filename, title: description }))
    : el(
        "div",
        { class: "file" },
        type.startsWith("text/") && preview(path),
        el("p", {}, el("a", { href: path, download: filename }, title ?? filename), el("small", {}, formatSize(size))),
      );
  const content = filename.startsWith("SPOILER_") ? spoiler([shown]) : shown;
  return el("div", { class: "attachment", "data-filename": filename }, content);
}

function preview(path) {
  const node = el("pre", {});
  fetch(path)
    .then((response) => response.text())
    .then((text) => node.append(text.slice(0, PREVIEW_LENGTH), text.length > PREVIEW_LENGTH ? "…" : ""))
    .catch(() => node.remove());
  return node;
}

const formatSize = (bytes) => (bytes < 1024 ? `${bytes} B` : `${(bytes / 1024).toFixed(1)} KB`);
