// Timers that end with the screen that set them.

/**
 * @param {number} ms
 * @param {() => void} act
 * @param {AbortSignal} signal
 * @returns {() => void} Cancels it sooner.
 */
export function after(ms, act, signal) {
  if (signal.aborted) return () => {};
  const cancel = () => {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  };
  const timer = setTimeout(() => {
    cancel();
    act();
  }, ms);
  signal.addEventListener("abort", cancel);
  return cancel;
}

/** Never ends once `signal` has. @type {(ms: number, signal: AbortSignal) => Promise<void>} */
export const sleep = (ms, signal) => new Promise((resolve) => after(ms, resolve, signal));

const PATIENCE_MS = 15_000;

/** Gives up on a request that a server should answer at once. */
export const patience = () => AbortSignal.timeout(PATIENCE_MS);
