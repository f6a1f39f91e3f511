// Keeping a control under the reader's finger while what lies above it grows or shrinks.

/** @type {(control: Element, change: () => void) => void} */
export const inPlace = (control, change) => {
  const { top } = control.getBoundingClientRect();
  change();
  scrollBy(0, control.getBoundingClientRect().top - top);
};
