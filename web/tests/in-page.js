// Functions that a test hands to a page, to run there.

/** Fires at the first open cell on each turn, until the game ends. */
export async function fireUntilTheEnd() {
  let firedAfter = -1;
  while (!document.querySelector(".ending")) {
    const shots = document.querySelectorAll(".log li").length;
    const open = document.querySelector('.armed [data-glyph=""]');
    if (open && shots > firedAfter) {
      firedAfter = shots;
      open.click();
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Whether the page would open with no network. */
export async function isKept() {
  const { active, scope } = (await navigator.serviceWorker.getRegistration()) ?? {};
  return active?.state === "activated" && (await caches.match(`${scope}index.html`, { ignoreVary: true })) !== undefined;
}

/** Names each element that has moved since the page opened, other than in answer to a press. */
export async function layoutShifts() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const sources = observer.takeRecords().flatMap((shift) => (shift.hadRecentInput ? [] : shift.sources));
  return sources.map(({ node, previousRect: from, currentRect: to }) => `${node?.nodeName}.${node?.classList ?? ""} by ${to.x - from.x}, ${to.y - from.y}`);
}

/** Ends once the document has not changed for a while. */
export function untilStill() {
  return new Promise((resolve) => {
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 300);
    };
    new MutationObserver(wait).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    wait();
  });
}

/**
 * Dates each tap two seconds after the one before, unless `isSecondTap` is set. So the machine's speed never makes two a double tap.
 * It keeps to the browser's own time of a tap, which a fake clock would replace.
 */
export function spaceOutTaps() {
  const { get: timeOf } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let added = 0;
  addEventListener("mousedown", () => (added += window.isSecondTap ? 0 : 2000), { capture: true });
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      return timeOf.call(this) + added;
    },
  });
}
