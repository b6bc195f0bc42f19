// Names and titles come from links that anyone can write, so strings only ever become text nodes.

/**
 * Returns an element of index.html.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`index.html has no such element as #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Makes an element.
 * @param {string} selector a tag with any classes, as in "p.small"
 * @param {...(Node | string)} children
 */
export function make(selector, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}
