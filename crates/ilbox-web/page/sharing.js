// The dialog that gives out a link.
import { toLink } from "./work.js";

/** @param {import("./work.js").Work} work */
export async function share(work) {
  const link = await toLink(work);
  const field = /** @type {HTMLInputElement} */ (byId("link"));
  field.value = new URL(link, location.href).href;
  fill(byId("copied"));
  /** @type {HTMLDialogElement} */ (byId("sharing")).showModal();
  field.select();
  // A page that came by plain HTTP has no clipboard.
  navigator.clipboard?.writeText(field.value).then(
    () => fill(byId("copied"), "It is on the clipboard."),
    () => fill(byId("copied"), "Copy it from here."),
  );
}
