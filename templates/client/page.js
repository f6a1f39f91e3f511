// What every page does: pass the reader's choices on, and notice that its review has lapsed.
import { carry, readAddress } from "./address.js";
import { all } from "./dom.js";

carry(readAddress());
for (const notice of all(document, "[data-due]")) {
  if (new Date().toISOString().slice(0, 10) > (notice.dataset.due ?? "")) notice.hidden = false;
}
