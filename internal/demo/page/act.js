import { byID, say } from "./dom.js";
import { openModal } from "./modal.js";
import { send } from "./state.js";
import { errorText } from "./words.js";

/**
 * Does something as the user, with the control that caused it shown as busy.
 * Returns whether it went through.
 */
export async function act(action, fields, control) {
  if (control.ariaBusy) return false;
  say(byID("notice"), "");
  control.ariaBusy = "true";
  const outcome = await send(action, fields);
  control.ariaBusy = null;

  say(byID("notice"), errorText(outcome));
  if (outcome.form) openModal(outcome.form, outcome.token);
  return !errorText(outcome);
}
