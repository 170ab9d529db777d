// Keeps one press from acting twice: a double tap, or a key that is held.

/** The second tap of a double tap comes this soon, and this near. */
const DOUBLE_TAP_MS = 400;
const NEAR_PX = 30;
/** A tap that was aimed before the page changed may come a little later still. */
const UNSEEN_CHANGE_MS = 600;
const LAST_TAP = "battleship:last-tap";

/** @type {{target: Element, x: number, y: number, time: number, scrollY: number} | null} */
let lastTap = null;
/** @type {HTMLButtonElement | null} */
let pressed = null;

/** The button whose press is being handled, if any. */
export const pressedButton = () => pressed;

export function guardAgainstRepeats() {
  addEventListener("click", screenClick, { capture: true });
  addEventListener("keydown", screenKey, { capture: true });
  // A first tap may open another page, whose clock starts afresh.
  withTabStorage((storage) => {
    const before = JSON.parse(storage.getItem(LAST_TAP) ?? "null");
    if (before) lastTap = { ...before, time: before.time - performance.timeOrigin, target: document.createElement("div") };
  });
  addEventListener("pagehide", () => {
    withTabStorage((storage) => lastTap && storage.setItem(LAST_TAP, JSON.stringify({ ...lastTap, time: lastTap.time + performance.timeOrigin })));
  });
}

/** @param {(storage: Storage) => void} use */
function withTabStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // With storage blocked, a double tap is caught only within one page.
  }
}

/** @param {MouseEvent} event */
function screenClick(event) {
  const target = controlOf(event.target);
  // A key, or a label on behalf of its input, clicks with no place of its own.
  const isTap = event.isTrusted && event.detail > 0 && event.timeStamp !== lastTap?.time;
  if (isTap && target) {
    if (isSecondTap(event, target)) return swallow(event);
    lastTap = { target, x: event.clientX, y: event.clientY, time: event.timeStamp, scrollY };
  }
  pressed = target instanceof HTMLButtonElement ? target : null;
  setTimeout(() => (pressed = null));
}

/**
 * Whether the place that was just tapped now means something else. Either another control has come
 * to lie there, or it is a button marked `data-once`, which moves on to the next thing.
 * @param {MouseEvent} event
 * @param {Element} target
 */
function isSecondTap({ clientX, clientY, timeStamp }, target) {
  if (!lastTap || Math.hypot(clientX - lastTap.x, clientY - lastTap.y) > NEAR_PX) return false;
  const since = timeStamp - lastTap.time;
  if (target === lastTap.target) return since < DOUBLE_TAP_MS && target.hasAttribute("data-once");
  // Whoever has scrolled since has seen the page anew. A new screen scrolls by itself.
  if (lastTap.target.isConnected && scrollY !== lastTap.scrollY) return false;
  return since < UNSEEN_CHANGE_MS && controlOf(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTap.target;
}

/** @param {KeyboardEvent} event */
function screenKey(event) {
  const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const isOnPage = event.target === document.body;
  const acts = event.key === "Enter" || (event.key.length === 1 && !isTyping && !(event.key === " " && isOnPage));
  if (event.repeat && acts && !event.ctrlKey && !event.metaKey) swallow(event);
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? (target.closest("label, a, button, summary, [role=gridcell]") ?? target) : null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
