// Screens describe their elements afresh on every change, and `render` alters only what differs. So a field keeps its
// text and a button its focus while the state streams in. Strings only ever become text nodes.

/** @typedef {string | number | boolean | undefined | ((event: Event) => void)} Value */
/**
 * Attributes by name, with three exceptions: `onclick` and its kin are listeners, `--name` is a style variable, and
 * `key` tells an element from its siblings.
 * @typedef {Record<string, Value>} Props
 */
/** @typedef {{tag: string, props: Props, children: (View | string)[]}} View */
/** @typedef {View | string | false | undefined} Child */

/**
 * Describes an element. Children that are false, undefined or empty are left out.
 * @param {string} selector a tag with any classes, as in "button.main.wide"
 * @param {Props} props
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  return {
    tag,
    props: { key: selector, class: classes.join(" ") || undefined, ...props },
    children: children.flat().flatMap((child) => (child ? [child] : [])),
  };
}

/** @type {WeakMap<Node, Props>} */
const propsOf = new WeakMap();

/**
 * Makes an element's children match a description.
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
export function render(parent, views) {
  const spare = [...parent.childNodes];
  const nodes = views.map((view) => {
    const at = spare.findIndex((node) => fits(node, view));
    return update(at < 0 ? undefined : spare.splice(at, 1)[0], view);
  });
  // Moving a node takes its focus away, so the leftovers go first and the rest mostly stay put.
  for (const node of spare) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

/**
 * @param {Node} node
 * @param {View | string} view
 */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  return node instanceof Element && node.localName === view.tag && propsOf.get(node)?.key === view.props.key;
}

/**
 * @param {Node | undefined} node
 * @param {View | string} view
 * @returns {Node}
 */
function update(node, view) {
  if (typeof view === "string") {
    const text = node ?? new Text();
    if (text.nodeValue !== view) text.nodeValue = view;
    return text;
  }
  const element = node instanceof HTMLElement ? node : document.createElement(view.tag);
  const before = propsOf.get(element) ?? {};
  for (const name of Object.keys({ ...before, ...view.props })) {
    if (name !== "key" && before[name] !== view.props[name]) setProp(element, name, view.props[name]);
  }
  propsOf.set(element, view.props);
  render(element, view.children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Value} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Returns an element of the page that must be there.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}.`);
  return element;
}
