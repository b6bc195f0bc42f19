// The club by phone: the remote saves the club file, brings in a club file or a list by way of a preview, and
// settles what a merge leaves in conflict.

import { ask, clearRefusal, redraw, refusalAt, send, showRefusal, watch } from "./app.js";
import { byId, h } from "./dom.js";
import { Refusal, request } from "./link.js";
import { counted, heading, lead, own, panel, toggle } from "./parts.js";
import { settle, showAsSent } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {Screen, State} from "./types.js" */

/** @typedef {{text: string, tone: "faint" | "detail" | "plain" | "warning" | "fault"}} Remark */
/** @typedef {{record: number, text: string, label?: string, remark: Remark, taken?: boolean, can_take?: boolean}} Line */
/**
 * See previews.go.
 * @typedef {object} Preview
 * @property {number} upload
 * @property {string} title
 * @property {string} lead
 * @property {string} [accept] the button's label, unless there is nothing to accept
 * @property {boolean} [wary] accepting is probably a mistake
 * @property {Remark[]} [notes]
 * @property {number} [more] how many notes or lines were not sent
 * @property {Line[]} [lines]
 * @property {{as: number, label: string, chosen?: boolean}[]} [uses]
 * @property {{title: string, text: string, answers: string[]}} [question]
 * @property {boolean} [day_first]
 * @property {{header: string, example: string, role: string}[]} [columns]
 * @property {string[]} [roles]
 */

const MORE_LINES = 200;

/** @type {Preview | undefined} */
let preview;
/** What came of the last yes. @type {{outcome: string, untake?: boolean} | undefined} */
let done;
let uploading = false;
let lines = 0;
/** Requests go in turn, so that a yes follows every tick before it. @type {Promise<void>} */
let queue = Promise.resolve();

/** @param {() => Promise<void>} step */
function inTurn(step) {
  clearRefusal();
  queue = queue
    .then(step)
    .catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      showRefusal("upload", error.message);
    })
    .finally(redraw);
  showAsSent(queue);
}

/** @param {Preview | undefined} next */
function turnTo(next) {
  preview = next;
  lines = 0;
  scrollTo({ top: 0 });
  settle();
  redraw();
}

/**
 * @param {Blob} content
 * @param {string} [name]
 */
function upload(content, name = "") {
  uploading = true;
  done = undefined;
  inTurn(async () => {
    const answer = await request(`upload?name=${encodeURIComponent(name)}`, content).finally(() => (uploading = false));
    turnTo(/** @type {Preview} */ (answer));
  });
  redraw();
}

/**
 * @param {Preview} shown
 * @param {object} change
 */
function amend({ upload }, change) {
  inTurn(async () => {
    preview = /** @type {Preview} */ (await request("preview", { upload, lines, ...change }));
  });
}

/** @param {Preview} shown */
function accept({ upload }) {
  inTurn(async () => {
    done = /** @type {typeof done} */ (await request("import", { upload }));
    turnTo(undefined);
  });
}

/**
 * @param {Preview} shown
 * @param {Line} line
 */
function listed(shown, { record, text, label, remark, taken = false, can_take: canTake }) {
  const onclick = () => amend(shown, { tick: record, taken: !taken });
  return h(
    "li",
    { key: record },
    h(
      "button.plain.row",
      { role: "checkbox", "aria-checked": taken, disabled: !canTake, onclick },
      h("span", { class: taken ? "tick ready" : "tick" }, taken && "✓"),
      h(
        "span.grow",
        {},
        own("span.small", label),
        own("span.title", text),
        own(`span.small.${remark.tone}`, remark.text),
      ),
    ),
  );
}

/**
 * @param {Preview} shown
 * @returns {Child}
 */
function columns(shown) {
  const { columns, roles = [] } = shown;
  const rows = columns?.map(({ header, example, role }, column) => {
    /** @param {Event} event */
    const onchange = ({ target }) => {
      if (target instanceof HTMLSelectElement) amend(shown, { column, role: target.selectedIndex });
    };
    const options = [...new Set([...roles, role])].map((each) => h("option", { selected: each === role }, each));
    return h(
      "label.row",
      { key: `${shown.upload} ${column}` },
      h("span.grow", {}, own("span.title", header), own("span.small.title.light", example)),
      h("select", { onchange }, options),
    );
  });
  return rows && h("details", {}, h("summary", {}, "Columns"), h("div.rows", {}, rows));
}

/**
 * @param {Preview} shown
 * @returns {Screen}
 */
function previewScreen(shown) {
  const { question, uses, notes = [], more } = shown;
  const sent = shown.lines?.length ?? notes.length;
  const showMore = () => {
    lines = sent + MORE_LINES;
    amend(shown, {});
  };
  /** @type {(label: string, change: object, props?: import("./dom.js").Props) => Child} */
  const choice = (label, change, props) =>
    h("button.plain", { key: label, onclick: () => amend(shown, change), ...props }, label);
  return {
    main: [
      h("div.lead", {}, heading(shown.title), own("p.soft", shown.lead)),
      question &&
        h(
          "section.panel.lit",
          {},
          h("h2.tinted", {}, question.title),
          h("p", {}, question.text),
          question.answers.map((label, answer) => choice(label, { answer })),
        ),
      uses &&
        panel(
          "Read as",
          h(
            "div.pair.choices",
            {},
            uses.map(({ as, label, chosen }) =>
              choice(label, { as }, { "aria-pressed": Boolean(chosen), disabled: chosen }),
            ),
          ),
          shown.day_first !== undefined &&
            !question &&
            toggle("Day first", shown.day_first ? "3/4 is 3 April." : "3/4 is March 4.", shown.day_first, (on) =>
              amend(shown, { day_first: on }),
            ),
          columns(shown),
        ),
      sent + notes.length > 0 &&
        h(
          "section.panel",
          {},
          notes.map(({ text, tone }) => own(`p.${tone}`, text)),
          shown.lines &&
            h(
              "ul.rows",
              {},
              shown.lines.map((line) => listed(shown, line)),
            ),
          more !== undefined && h("button", { onclick: showMore }, `${counted(more, "more line")}…`),
        ),
    ],
    dock: [
      h(
        "div.pair.verdict",
        {},
        h("button", { onclick: () => turnTo(undefined) }, "Cancel"),
        shown.accept && h(shown.wary ? "button.risky" : "button.main", { onclick: () => accept(shown) }, shown.accept),
      ),
    ],
  };
}

/** @param {Event} event */
function fileChosen({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  const [file] = target.files ?? [];
  if (file) upload(file, file.name);
  target.value = ""; // so that the same file can be chosen again
}

// Undo is for the picks as the list left them, so it does not outlast them.
watch(({ phase }, before) => {
  if (phase !== before?.phase) done = undefined;
});

async function untake() {
  if (await send("untake")) done = undefined;
  redraw();
}

function bringIn() {
  const paste = () => {
    const field = byId("pasted", HTMLTextAreaElement);
    if (field.value.trim()) upload(new Blob([field.value]));
    else field.focus();
  };
  return panel(
    "Bring a file in",
    h("p.small", {}, "A club file, a spreadsheet, a chat or a list of films. You see it all before anything changes."),
    h("input", { id: "file", type: "file", hidden: true, onchange: fileChosen }),
    h(
      "button.main",
      { disabled: uploading, onclick: () => byId("file", HTMLInputElement).click() },
      uploading ? "Reading…" : "Choose a file",
    ),
    refusalAt("upload"),
    h("textarea", { id: "pasted", rows: 2, dir: "auto", "aria-label": "List", placeholder: "Or paste a list" }),
    h("button", { disabled: uploading, onclick: paste }, "Read the list"),
  );
}

/** @param {State} state */
function sendOn({ sealed }) {
  const content = sealed
    ? "Every night so far and the house rules. Sealed picks stay on the laptop."
    : "Every night so far, the house rules and the coming picks.";
  return panel(
    "Send the club on",
    h("p.small", {}, `${content} The next host brings it in.`),
    h("a.button", { href: "api/club", download: "" }, "Save the club file"),
  );
}

/**
 * The conflicts that merges have left are settled one at a time.
 * @param {State} state
 * @returns {Child}
 */
function conflict({ remote }) {
  if (!remote?.conflict) return undefined;
  const { problem, choices } = remote.conflict;
  /** @type {(label: string, choice: number) => Child} */
  const option = (label, choice) => {
    const choose = () => {
      done = undefined; // It counts the conflicts.
      send("settle", { problem, choice });
    };
    return h("button.plain", { onclick: () => ask(label, [problem], "Settle it", choose) }, label);
  };
  return h(
    "section.panel.lit",
    { key: problem },
    h("h2.tinted", {}, `${counted(remote.conflicts ?? 1, "conflict")} to settle`),
    own("p", problem),
    choices.map(option),
  );
}

/**
 * The file comes in before a night and goes out after it, so the result changes which is first.
 * @param {State} state
 * @returns {Screen}
 */
export function clubScreen(state) {
  if (preview) return previewScreen(preview);
  return {
    main: [
      lead("To and from the group chat", "The club"),
      done &&
        h(
          "div.note.row",
          { role: "status" },
          h("p.grow", {}, done.outcome),
          done.untake && h("button", { onclick: untake }, "Undo"),
        ),
      conflict(state),
      ...(state.result ? [sendOn(state), bringIn()] : [bringIn(), sendOn(state)]),
    ],
  };
}
