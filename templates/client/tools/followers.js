// The blocks that can follow a calculator. A page that has none of them is spared their code.

import { FOLLOWERS } from "../ui/tracking.js";
import { drawChart, drawLadder, drawWorking } from "./board.js";
import { drawMatrix, wireMatrix } from "./matrix.js";

Object.assign(FOLLOWERS, {
  working: { draw: drawWorking },
  ladder: { draw: drawLadder },
  chart: { draw: drawChart },
  summary: { draw: drawMatrix, wire: wireMatrix },
  "full-table": { draw: drawMatrix, wire: wireMatrix },
});
