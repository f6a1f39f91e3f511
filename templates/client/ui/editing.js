// Telling a value that the reader has finished from one that is still being typed.
/** @import { Texts } from "./address.js" */

/**
 * Each key of one edit is applied to the inputs as they were before its first key. So a refused
 * 101 leaves the last finished value, and not the 10 that came on the way.
 * @param {HTMLElement} root
 * @returns {(texts: Texts, source?: EventTarget | null) => Texts} What a change applies to.
 */
export const trackEdits = (root) => {
  /** @type {{ field: EventTarget, before: Texts } | undefined} */
  let edit;
  const finish = () => {
    edit = undefined;
  };
  root.addEventListener("change", finish);
  root.addEventListener("focusout", finish);
  // To type over the whole of a value is to have done with it.
  root.addEventListener("beforeinput", ({ target }) => {
    const { selectionStart, selectionEnd, value } = /** @type {HTMLInputElement} */ (target);
    if (value && selectionStart === 0 && selectionEnd === value.length) finish();
  });

  return (texts, source) => {
    if (!(source instanceof HTMLInputElement && source.type === "text")) finish();
    else if (edit?.field !== source) edit = { field: source, before: texts };
    return edit?.before ?? texts;
  };
};
