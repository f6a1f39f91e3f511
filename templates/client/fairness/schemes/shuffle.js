// Shuffle's help page describes Stake's scheme.
import { SCHEMES } from "../fairness.js";

SCHEMES.shuffle = (round) => SCHEMES.stake(round);
