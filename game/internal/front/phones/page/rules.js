// The club's house rules, in plain sentences. The remote can change them.

import { send } from "./app.js";
import { h } from "./dom.js";
import { lead, panel } from "./parts.js";

/** @import {Rule, Screen, State} from "./types.js" */

/** @param {Rule} rule */
function stepper({ name, label, value, amount, less, more }) {
  /**
   * @param {string} sign
   * @param {string} word
   * @param {number} to
   */
  const step = (sign, word, to) =>
    h(
      "button.step",
      { "aria-label": `${word}: ${label}`, disabled: to === value, onclick: () => send("rule", { name, value: to }) },
      sign,
    );
  return h("div.row", {}, step("−", "Less", less), h("p.grow.centre.figure", {}, amount), step("+", "More", more));
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function rulesScreen({ house_rules: rules, remote }) {
  return {
    main: [
      lead("How this club plays", "House rules"),
      ...rules.map((rule) => panel(rule.label, remote && stepper(rule), h("p", {}, rule.sentence))),
      h("p.note", {}, "The host can overrule any of them, and the record then says so."),
    ],
  };
}
