// Making elements. Strings become text nodes, so a name is never read as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node|string)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string|number>} attributes
 * @param {...(Node|string)} children
 */
export function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Hides the element if there is nothing to put in it.
 * @param {string} id
 * @param {(Node|string)[]} children
 */
export function fill(id, children) {
  byId(id).replaceChildren(...children);
  byId(id).hidden = children.length === 0;
}

/**
 * @template T
 * @param {T[]} list
 */
export function tally(list) {
  /** @type {Map<T, number>} */
  const copies = new Map();
  for (const item of list) copies.set(item, (copies.get(item) ?? 0) + 1);
  return [...copies];
}

/** @param {number} share */
export const points = (share) => Math.round(100 * share);
