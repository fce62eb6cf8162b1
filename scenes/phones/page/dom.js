/** Small helpers for building the page. Text is only ever set as text, so a name cannot become markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} className
 * @param {() => void} act
 * @param {Child[]} children
 */
export function button(className, act, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

/** @type {WeakMap<Element, string>} */
const filledFor = new WeakMap();

/**
 * Fill an element unless it already shows these facts. Whatever is replaced has to be painted again.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} children
 */
export function refill(element, facts, children) {
  const key = JSON.stringify(facts);
  if (filledFor.get(element) !== key) fill(element, ...children());
  filledFor.set(element, key);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Setting the same text again would make the browser lay it out again.
 * @param {Node} node
 * @param {string | undefined} text
 */
export function setText(node, text = "") {
  if (node.textContent !== text) node.textContent = text;
}
