// Writing the address. Safari throws after 100 changes in 30 seconds, so a burst is spaced out.

let recent = 0;
let waiting = "";
let pause = 0;

export const flushAddress = () => {
  clearTimeout(pause);
  pause = 0;
  if (!waiting) return;
  recent++;
  setTimeout(() => recent--, 30000);
  try {
    history.replaceState(null, "", `#${waiting}`);
  } catch {
    // The page works without its address.
  }
  waiting = "";
};

/** @type {(state: string) => void} */
export const writeAddress = (state) => {
  waiting = state;
  if (recent < 30) flushAddress();
  else pause ||= setTimeout(flushAddress, 600);
};

addEventListener("click", (event) => {
  if (/** @type {Element} */ (event.target).closest("a")) flushAddress();
});
