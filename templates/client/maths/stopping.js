// Flat bets until a budget runs out or a goal is reached. generator/odds/plans.py has it exactly.
/** @import { Ratio } from "./ratio.js" */

import { bounded } from "../ui/estimates.js";
import { total } from "./binomial.js";
import { approximate, minus, ONE, over, ratio, times } from "./ratio.js";

/** @typedef {{ chance: Ratio, bet: Ratio, won: Ratio, rounds: number }} Play */
/** The chances of having run out, of having reached the goal, and of neither. @typedef {number[]} Standing */

/** All the states that are dropped for being less likely than this cannot move a shown digit. */
const NEGLIGIBLE = 1e-25;

/** The fewest wins that pay an amount. @type {(amount: Ratio, won: Ratio) => number} */
export const winsToPay = (amount, won) => {
  if (amount[0] <= 0) return 0;
  const [top, bottom] = over(amount, won);
  return bottom ? Number((top + bottom - 1n) / bottom) : Infinity;
};

/**
 * Follows the chance of each count of wins, round by round. The budget covers the first bet.
 * @param {Play} play
 * @param {Ratio | undefined} budget
 * @param {Ratio | undefined} goal
 * @param {number[]} marks The rounds after which a standing is wanted.
 */
export const untilStopped = ({ chance, bet, won, rounds }, budget, goal, marks) => {
  const [win, lose] = [chance, minus(ONE, chance)].map(approximate);
  const chances = Array(rounds + 1).fill(0);
  chances[0] = 1;
  /** @type {Standing[]} */
  const standings = [];
  let [first, last, ranOut, reached, roundsPlayed] = [0, 0, 0, 0, 0];
  // Of any session that is still playing, however unlikely.
  let mostWins = 0;

  for (let round = 1; round <= rounds; round++) {
    roundsPlayed += playRound(chances, first, ++last, win, lose);
    const staked = times(bet, ratio(round));
    const toGoOn = budget && lose ? winsToPay(minus(staked, minus(budget, bet)), won) : 0;
    const toReach = goal ? winsToPay(minus(staked, [-goal[0], goal[1]]), won) : Infinity;
    for (; first <= last && (first < toGoOn || chances[first] < NEGLIGIBLE); first++) {
      if (first < toGoOn) ranOut += chances[first];
      chances[first] = 0;
    }
    for (; first <= last && (last >= toReach || chances[last] < NEGLIGIBLE); last--) {
      if (last >= toReach) reached += chances[last];
      chances[last] = 0;
    }
    mostWins = Math.min(mostWins + 1, toReach - 1);
    if (mostWins < toGoOn) mostWins = -Infinity;

    if (marks.includes(round)) {
      // If any session can have run out, one of losses alone has; and likewise for the goal.
      const possible = [toGoOn > 0, toReach <= round, mostWins >= 0];
      const isOpen = possible.filter(Boolean).length > 1;
      const found = [ranOut, reached, total(chances.slice(first, last + 1))];
      standings.push(found.map((each, at) => bounded(each, possible[at], isOpen)));
    }
  }
  return { standings, roundsPlayed };
};

/**
 * Moves the chances on by one round, in place, and gives the chance that the round is played.
 * @type {(chances: number[], first: number, last: number, win: number, lose: number) => number}
 */
const playRound = (chances, first, last, win, lose) => {
  let played = 0;
  let oneFewer = 0;
  for (let wins = first; wins <= last; wins++) {
    const before = chances[wins];
    chances[wins] = before * lose + oneFewer * win;
    oneFewer = before;
    played += before;
  }
  return played;
};
