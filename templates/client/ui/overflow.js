// Marking each side on which a table runs out of its frame: see styles/tables.css.
import { all } from "./dom.js";

/** A scroll position is a fraction of a pixel, and a width is not. */
const SLACK_PX = 2;

/** @type {(frame: HTMLElement) => void} */
const mark = (frame) => {
  // Right to left, the position counts down from 0.
  const before = Math.abs(frame.scrollLeft);
  const after = frame.scrollWidth - frame.clientWidth - before;
  frame.classList.toggle("more-before", before > SLACK_PX);
  frame.classList.toggle("more-after", after > SLACK_PX);
};

export const markOverflow = () => {
  for (const frame of all(document, ".frame")) {
    const observer = new ResizeObserver(() => mark(frame));
    for (const node of [frame, ...frame.children]) observer.observe(node);
    frame.addEventListener("scroll", () => mark(frame));
  }
};
