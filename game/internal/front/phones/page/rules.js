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
export function rulesScreen({ house_rules: rules, remote, practice }) {
  const toChange = () => rules.map((rule) => panel(rule.label, stepper(rule), h("p", {}, rule.sentence)));
  const toRead = () => [
    h(
      "section.panel",
      {},
      h(
        "ul.rules",
        {},
        rules.map(({ sentence }) => h("li", {}, sentence)),
      ),
    ),
  ];
  return {
    main: [
      lead("How this club plays", "House rules"),
      practice && h("p.note", {}, "This is practice, so none of them applies."),
      ...(remote ? toChange() : toRead()),
      h("p.note", {}, "They travel with the club. The host can overrule a refusal, and the record then says so."),
    ],
  };
}
