// @ts-check
// A form, laid over its pane.

/** @import { Field, Form, Outcome } from "./types.js" */
import { button, element } from "./dom.js";

/**
 * Opens a form, which closes when it is cancelled or the bot has answered it.
 * @param {HTMLElement} pane
 * @param {Form} form
 * @param {(texts: string[]) => Promise<Outcome>} submit
 */
export function openForm(pane, { title, fields }, submit) {
  const inputs = fields.map(renderInput);
  const labels = fields.map(({ label, required }, at) =>
    element("label", required ? "required" : "", element("span", "", label), inputs[at]),
  );
  const failure = element("div", "failure");
  const send = element("button", "button primary", "Submit");
  const cancel = button("button secondary", () => backdrop.remove(), "Cancel");
  send.dataset.label = "Submit";
  cancel.dataset.label = "Cancel";
  const footer = element("footer", "", cancel, send);
  const form = element("form", "form", element("h2", "", title), ...labels, failure, footer);
  const backdrop = element("div", "backdrop", form);

  form.onkeydown = ({ key }) => void (key === "Escape" && backdrop.remove());
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const { failed, impossible } = await submit(inputs.map((input) => input.value));
    send.disabled = false;
    if (failed) failure.replaceChildren("Something went wrong", element("small", "", failed));
    else if (impossible) failure.replaceChildren(impossible);
    else backdrop.remove();
  };
  pane.querySelector(".backdrop")?.remove();
  pane.append(backdrop);
  inputs[0].focus();
}

/** @param {Field} field */
function renderInput(field) {
  return Object.assign(element(field.multiline ? "textarea" : "input", ""), {
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
    required: field.required,
    minLength: field.min_length,
    maxLength: field.max_length,
  });
}
