// One tab stop for a grid, with the arrow keys inside it.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * `move` must leave the tab stop on the place that it moves to.
 * @type {(grid: HTMLElement, move: (across: number, down: number) => void) => void}
 */
export const onArrows = (grid, move) => {
  grid.onkeydown = (event) => {
    if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    move(getComputedStyle(grid).direction === "rtl" ? -right : right, down);
    /** @type {HTMLElement | null} */ (grid.querySelector('[tabindex="0"]'))?.focus();
  };
};
