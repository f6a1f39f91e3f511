// A list whose items are copies of a <template>, so that their words stay in the page.
/** @import { View } from "./dom.js" */
import { fill } from "./dom.js";

/**
 * Replaces the children of `list` with one filled copy for each view.
 * @type {(list: HTMLElement, template: HTMLElement, views: View[]) => HTMLElement[]}
 */
export const drawCopies = (list, template, views) => {
  const model = /** @type {HTMLTemplateElement} */ (template).content.children[0];
  const copies = views.map((view) => {
    const copy = /** @type {HTMLElement} */ (model.cloneNode(true));
    fill(copy, view);
    return copy;
  });
  list.replaceChildren(...copies);
  return copies;
};
