// The verifier's choice of operator and game, kept in step with its scheme and tiles.
/** @import { Rules } from "../maths/odds.js" */
import { controls, repeat } from "../ui/dom.js";

/** @typedef {Rules & { scheme: string, assumed?: boolean, statedAmount?: string }} GameRules */
/**
 * @typedef {object} Offer
 * @property {Record<string, [string, string, number][]>} games By operator: each game's key, its
 *   name, and its place in `rules`.
 * @property {GameRules[]} rules
 * @property {string} opening The key of the site's usual game.
 */

export const wireOffer = (/** @type {HTMLElement} */ root, /** @type {Offer} */ offer) => {
  const [operator, game, scheme, tiles] = ["operator", "game", "scheme", "tiles"].map(
    (name) => controls(root, `[name=${name}]`)[0],
  );
  const ownGames = () => offer.games[operator.value] ?? [];
  /** The games of the operator that was asked for, which comes back when one fits again. */
  let asked = ownGames();

  const show = (/** @type {string} */ key) => {
    const holds = (/** @type {string} */ id) => offer.games[id].some(([own]) => own === key);
    operator.value = Object.keys(offer.games).find(holds) ?? "";
    repeat(
      game,
      ownGames(),
      () => "option",
      (option, [value, text]) => Object.assign(option, { value, text }),
    );
    game.value = key;
  };

  /** False, and no game, if it is not on offer. @type {(key: string) => boolean} */
  const choose = (key) => {
    show(key);
    asked = ownGames();
    const { rules } = chosen();
    if (rules) [scheme.value, tiles.value] = [rules.scheme, `${rules.tiles}`];
    return !!rules;
  };

  const chosen = () => {
    const found = ownGames().find(([key]) => key === game.value);
    return { rules: found && offer.rules[found[2]], named: !!found?.[1] };
  };

  /** A scheme or a size that is set by hand keeps the operator only if it has such a game. */
  const follow = (/** @type {unknown} */ changed) => {
    const fits = (/** @type {GameRules | undefined} */ rules) =>
      rules?.scheme === scheme.value && `${rules.tiles}` === tiles.value.trim();
    if (changed === operator) choose(ownGames()[0]?.[0] ?? "");
    else if (changed === game) choose(game.value);
    else if (!fits(chosen().rules)) {
      show(asked.find(([, , at]) => fits(offer.rules[at]))?.[0] ?? "");
    }
  };

  return { choose, follow, chosen };
};
