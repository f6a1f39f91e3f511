// Keeping a tool's controls, its answer and the address in step with one state.
/** @import { Texts } from "./address.js" */
/** @import { View } from "./dom.js" */
/** @import { Rules } from "./odds.js" */
/** @import { State } from "./state.js" */
/** @import { Reader } from "./typed.js" */
import { CARRIED, carry, fragment, readAddress } from "./address.js";
import { all, announcer, attribute, controls, fill, one } from "./dom.js";
import { flushAddress, writeAddress } from "./history.js";
import { offers } from "./odds.js";
import { apply, naming } from "./state.js";

/** @typedef {{ operators: Rules[], preset: Texts }} Settings */
/** @typedef {(changes?: Texts, source?: EventTarget | null) => void} Change */

/**
 * @param {HTMLElement} root
 * @param {Settings} settings
 * @param {(state: State) => View} render Draws the tool's own parts, and gives its figures.
 * @param {Record<string, Reader>} [readers]
 * @returns {Change} With no changes, it only renders again.
 */
export const connect = (root, { operators, preset }, render, readers = {}) => {
  const fields = controls(root, "[name]:not([data-own]),[data-sets]");
  const nameOf = (/** @type {HTMLInputElement} */ field) => field.dataset.sets ?? field.name;
  const ownsAddress = root === one(document, ".tool");
  const announce = announcer(root);
  let state = apply(preset, {}, operators, readers);
  /** @type {View} */
  let view;
  /** @type {Texts} */
  let shared;

  /** The field that is being typed in is left alone. @type {(source?: unknown) => void} */
  const showInputs = (source) => {
    const { rules, texts, notes, cell } = state;
    for (const field of fields) {
      const name = nameOf(field);
      if (field.dataset.sets) {
        field.min = `${name === "mines" ? rules.least : 0}`;
        field.max = `${name === "mines" ? rules.most : rules.tiles - cell.mines}`;
      }
      if (field !== source) field.value = name === "rtp" ? rules.rtp : texts[name];
      attribute(field, "aria-invalid", (field === source && notes[`${name}-bad`]) || "");
    }
  };

  const showAnswer = () => {
    const { texts } = state;
    view = { ...naming(state), ...state.notes, ...render(state) };
    fill(root, view);
    shared = texts.operator ? { ...texts, rtp: "", rounding: "", tiles: "" } : texts;
    if (ownsAddress) carry(shared);
  };

  const address = () =>
    fragment(shared, [...new Set(["mines", "picks", ...CARRIED, ...Object.keys(preset)])]);

  /** @type {Change} */
  const change = (changes, source) => {
    if (changes) {
      // A disabled fieldset holds the inputs still, as during a round.
      const held = one(root, "fieldset:disabled");
      if (!held) state = apply(state.texts, changes, operators, readers);
      showInputs(held ? null : source);
    }
    showAnswer();
    announce();
    if (changes && ownsAddress) writeAddress(address());
  };

  /** @type {() => Texts} */
  const fromAddress = () => {
    const found = ownsAddress ? readAddress() : {};
    return found.rtp ? { rounding: "half-up", tiles: "25", ...found } : found;
  };

  const restore = () => {
    if (!one(root, "fieldset:disabled")) state = apply(preset, fromAddress(), operators, readers);
    showInputs();
    showAnswer();
  };

  /** @type {(field: HTMLInputElement, by: number) => void} */
  const step = ({ name }, by) => {
    const { mines, picks } = state.cell;
    const room =
      name === "mines"
        ? offers(state.rules, mines + by, 0)
        : offers(state.rules, mines, picks + by);
    change({ [name]: `${+state.texts[name] + (room ? by : 0)}` });
  };

  for (const field of fields) {
    field.oninput = () => change({ [nameOf(field)]: field.value }, field);
  }
  for (const stepper of all(root, ".stepper")) {
    const [field] = controls(stepper, "input");
    for (const button of all(stepper, "[data-step]")) {
      button.onclick = () => step(field, Number(button.dataset.step));
    }
    field.onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (by) {
        event.preventDefault();
        step(field, by);
      }
    };
  }
  for (const button of all(root, "[data-copy]")) {
    button.onclick = async () => {
      let outcome = "copied";
      writeAddress(address());
      flushAddress();
      try {
        await navigator.clipboard.writeText(location.href);
      } catch {
        outcome = "uncopied";
      }
      fill(root, { ...view, [outcome]: true });
      announce();
    };
  }
  addEventListener("hashchange", () => {
    // A heading's anchor is not a state.
    if (!ownsAddress || /^#[^=]+$/.test(location.hash)) return;
    restore();
    announce();
  });
  // A browser puts back its own idea of the fields after the script has run.
  addEventListener("pageshow", () => showInputs(document.activeElement));
  restore();
  return change;
};
