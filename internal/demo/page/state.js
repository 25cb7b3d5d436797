// The tab's settings live in its URL, so that a reload keeps them and two tabs
// can be two people.
const query = new URLSearchParams(location.search);
const oneOf = (name, values, fallback) => (values.includes(query.get(name)) ? query.get(name) : fallback);

export const settings = {
  locale: oneOf("locale", ["en-US", "ko"], navigator.language.startsWith("ko") ? "ko" : "en-US"),
  theme: oneOf("theme", ["dark", "light"], "dark"),
  user: query.get("user") ?? "",
  channel: query.get("channel") ?? "",
};

/** What the server last sent: see view.go. */
export const view = { users: [], channels: [], commands: [], examples: [], messages: [], online: true };

const listeners = [];
let stream;

export function onChange(listener) {
  listeners.push(listener);
}

function update(changes) {
  Object.assign(view, changes);
  for (const listener of listeners) listener();
}

/** Changes settings, and follows the view that they select. */
export function choose(changes) {
  Object.assign(settings, changes);
  const search = new URLSearchParams(settings);
  history.replaceState(null, "", `?${search}`);

  stream?.close();
  stream = new EventSource(`/chat/view?${search}`);
  stream.onmessage = ({ data }) => update({ commands: [], messages: [], ...JSON.parse(data), online: true });
  stream.onerror = () => update({ online: false });
  update({});
}

/** Sends something that the user did, and returns its outcome: see action.go. */
export async function send(action, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  try {
    const response = await fetch(`/chat/${action}?${new URLSearchParams(settings)}`, { method: "POST", body });
    return await response.json();
  } catch {
    return { noResponse: true };
  }
}
