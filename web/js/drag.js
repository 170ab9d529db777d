// Tells a drag from a tap, for a mouse and a finger alike.

const SLACK_PX = 8;

/** @typedef {{move: (event: PointerEvent) => void, drop: () => void, cancel: () => void}} Drag */

/**
 * @param {HTMLElement} element
 * @param {(press: PointerEvent) => Drag | null} begin Called once a press has moved far enough.
 */
export function onDrag(element, begin) {
  element.addEventListener("pointerdown", (press) => {
    if (press.button === 0 && press.isPrimary) follow(press, begin);
  });
}

/**
 * @param {PointerEvent} press
 * @param {(press: PointerEvent) => Drag | null} begin
 */
function follow(press, begin) {
  const following = new AbortController();
  const { signal } = following;
  /** @type {Drag | null} */
  let drag = null;
  /** @param {PointerEvent} event */
  const move = (event) => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (distance > SLACK_PX) drag ??= begin(press);
    drag?.move(event);
  };
  /** @param {"drop" | "cancel"} how */
  const end = (how) => {
    following.abort();
    if (!drag) return;
    drag[how]();
    swallowClick();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", () => end("drop"), { signal });
  addEventListener("pointercancel", () => end("cancel"), { signal });
}

/** A drag that ends where it began is followed by a click. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
