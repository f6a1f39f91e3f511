// The blocks that can be linked to a calculator. Only a page that has one loads this module.

import { FOLLOWERS, track } from "../ui/tracking.js";
import { drawChart, drawLadder, drawWorking } from "./board.js";
import { drawDownloads } from "./downloads.js";
import { drawMatrix, wireMatrix } from "./matrix.js";

Object.assign(FOLLOWERS, {
  working: { draw: drawWorking },
  ladder: { draw: drawLadder },
  chart: { draw: drawChart },
  summary: { draw: drawMatrix, wire: wireMatrix },
  "full-table": { draw: drawMatrix, wire: wireMatrix },
});
track("downloads", drawDownloads);
