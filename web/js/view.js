// Describes elements, and makes the document match. Text is only ever added as text, so no name can become markup.

/** @typedef {{tag: string, props: Props, children: Child[]}} View */
/** @typedef {View | string | false | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child, length: number, flat: unknown}} Children An array, which JSDoc cannot nest in its own type. */

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props
 * An attribute, a listener such as `onclick`, a style variable such as `--size`, or one of these:
 * - `key` tells an element from its siblings. Without one its place does, and a child that is left out keeps its place.
 * - `value` and `checked` are put back at each draw, so give the field an `oninput` that stores them.
 * - `onenter` is given an element that has just been added to one that was there already.
 */

/** @typedef {{node: Element | Text, view: View | string}} Drawn */

const SVG = "http://www.w3.org/2000/svg";
const FIELD_STATE = ["value", "checked"];

/** What each element's children were drawn from, by key. @type {WeakMap<Element, Map<string, Drawn>>} */
const drawnIn = new WeakMap();
/** @type {WeakMap<EventTarget, Props>} */
const propsOf = new WeakMap();

/** @type {(tag: keyof HTMLElementTagNameMap | keyof SVGElementTagNameMap, props?: Props, ...children: Child[]) => View} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/**
 * Changes only what differs from the last draw. So an element keeps its focus, scroll and animations, and
 * a screen reader hears nothing twice.
 * @param {Element} root
 * @param {Child[]} children
 */
export function draw(root, ...children) {
  const focused = document.activeElement;
  if (!drawnIn.has(root)) root.replaceChildren();
  drawChildren(root, children);
  // An element that moves among its siblings loses the focus.
  if (focused instanceof HTMLElement && focused !== document.body && document.activeElement === document.body) focused.focus({ preventScroll: true });
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function drawChildren(parent, children) {
  const before = drawnIn.get(parent);
  /** @type {Map<string, Drawn>} */
  const now = new Map();
  for (const [key, view] of keyed(children, "", new Map())) {
    const node = before?.get(key)?.node ?? create(view, parent);
    now.set(key, { node, view });
    // A drawing that is made once is compared once.
    if (view === before?.get(key)?.view && node instanceof SVGElement) continue;
    if (typeof view !== "string") drawElement(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  }
  drawnIn.set(parent, now);
  for (const [key, { node }] of before ?? []) if (!now.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [key, { node, view }] of now) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const onenter = typeof view !== "string" && view.props.onenter;
    if (typeof onenter === "function" && parent.isConnected && !before?.has(key)) onenter(node);
  }
}

/**
 * @param {Child[]} children
 * @param {string} path Of the array that they are in.
 * @param {Map<string, View | string>} found
 */
function keyed(children, path, found) {
  children.forEach((child, place) => {
    if (Array.isArray(child)) keyed(child, `${path}${place}/`, found);
    else if (typeof child === "string") child && found.set(path + place, child);
    else if (child && "tag" in child) found.set(`${path}${child.props.key === undefined ? place : `"${child.props.key}"`} ${child.tag}`, child);
  });
  return found;
}

/**
 * @param {View | string} view
 * @param {Element} parent
 */
function create(view, parent) {
  if (typeof view === "string") return document.createTextNode(view);
  return view.tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function drawElement(element, { props, children }) {
  const before = propsOf.get(element) ?? {};
  propsOf.set(element, props);
  for (const name in { ...before, ...props }) {
    if (props[name] !== before[name] && name !== "key" && !FIELD_STATE.includes(name)) setProp(element, name, props[name], before[name]);
  }
  drawChildren(element, children);
  // Last, since a menu needs its options and a slider its range.
  for (const name of FIELD_STATE) {
    if (props[name] !== undefined && String(Reflect.get(element, name)) !== String(props[name])) Reflect.set(element, name, props[name]);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Props[string]} value
 * @param {Props[string]} before
 */
function setProp(element, name, value, before) {
  if (name.startsWith("on")) {
    if (!before) element.addEventListener(name.slice(2), dispatch);
  } else if (name.startsWith("--")) {
    element.style.setProperty(name, String(value ?? ""));
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

/** Calls the listener of the latest draw. @param {Event} event */
function dispatch(event) {
  const listener = event.currentTarget && propsOf.get(event.currentTarget)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/** A `class`, of those names that hold. @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ") || undefined;
