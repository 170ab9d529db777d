// Two taps in quick succession. Each carries its own time, so the machine's speed plays no part.

import assert from "node:assert/strict";

const DRIFT_PX = 4;

/** Taps at `from`, waits for `between`, and taps at `to`, as if `ms` had passed. */
export async function tapTwice(page, from, to, ms, between) {
  const screen = await page.context().newCDPSession(page);
  const tap = async ([x, y], time) => {
    const at = { x, y, button: "left", clickCount: 1, timestamp: time / 1000 };
    for (const type of ["mousePressed", "mouseReleased"]) await screen.send("Input.dispatchMouseEvent", { type, ...at });
  };
  const start = Date.now();
  await tap(from, start);
  await between();
  await page.evaluate(() => {
    Object.assign(window, { isSecondTap: true, isHeard: false });
    document.onclick = () => void (window.isHeard = true);
  });
  await tap(to, start + ms);
  return page.evaluate(() => Object.assign(window, { isSecondTap: false }).isHeard);
}

/** A point of `target`, by default its middle. */
export async function pointOn(target, across = 0.5) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + across * width, y + height / 2];
}

/** Taps twice with a drift to the right, which from a `target`'s very edge takes the finger over it. Only the first tap may be heard. */
export async function doubleTap(page, target, between, { ms = 400, isAtEdge = false } = {}) {
  const [x, y] = await pointOn(target, isAtEdge ? 1 : 0.5);
  assert.equal(await tapTwice(page, [x - DRIFT_PX / 2, y], [x + DRIFT_PX / 2, y], ms, between), false, `the second tap acted, after ${ms} ms`);
}
