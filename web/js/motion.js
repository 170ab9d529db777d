// What scripts must know of the page's motion. The rest is in the style sheets.

/** How long a shell is in the air. `--fall` in theme.css is the same. */
export const FLIGHT_MS = 140;

/** How long a torpedo runs. `--run` is the same. */
export const RUN_MS = 380;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
