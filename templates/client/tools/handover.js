// Handing a round to the verifier's tab. The address holds a ticket, and never a seed.
import { readAddress } from "../ui/address.js";

/** @typedef {{ round: Record<string, string>, tiles: number, game?: string }} Handed */

const CHANNEL = "practice-rounds";
/** How a publisher's copy of an earlier script asks the tab that opened it. */
const READY = "verifier-ready";

/** Gives a function that makes `link` lead to a finished round. */
export const offerRounds = (/** @type {HTMLAnchorElement | undefined} */ link) => {
  /** @type {Map<string, Handed>} */
  const rounds = new Map();
  /** @type {Handed | undefined} */
  let latest;
  // Unlike `opener`, a channel also reaches a tab that was opened by Ctrl-click.
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data: ticket }) => {
    if (rounds.has(ticket)) channel.postMessage({ ticket, ...rounds.get(ticket) });
  };
  addEventListener("message", ({ source, origin, data }) => {
    const asked = origin === location.origin && data === READY;
    if (asked && latest) /** @type {Window} */ (source).postMessage(latest, "/");
  });
  return (/** @type {Handed} */ round) => {
    const ticket = crypto.randomUUID();
    latest = round;
    rounds.set(ticket, round);
    if (link) link.hash = `round=${ticket}`;
  };
};

/** Asks for the round that this tab was opened for. After a reload there is none. */
export const askForRound = (/** @type {(handed: Handed) => void} */ receive) => {
  const { round: ticket } = readAddress();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (ticket) {
    history.replaceState(null, "", location.pathname);
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => data.ticket === ticket && receive(data);
    channel.postMessage(ticket);
  } else if (opener && history.length === 1 && arrival?.type === "navigate") {
    addEventListener("message", ({ source, origin, data }) => {
      if (source === opener && origin === location.origin && data?.round) receive(data);
    });
    opener.postMessage(READY, "/");
  }
};
