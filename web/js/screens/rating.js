// The rating, and its course beside the levels.

import { say, t } from "../text.js";
import { h } from "../view.js";

/** @import { Child } from "../view.js" */
/** @import { RatingShown } from "../wire.js" */

const MOST_GAMES = 60;
/** Levels that are nearer than this share of the chart's height have one label. */
const CROWDED = 0.1;

/**
 * It has one size, whatever it holds.
 * @param {RatingShown} rating
 * @param {Child} [news] In place of the figures, while they are being worked out.
 */
export function ratingCard({ text, course, landmarks }, news) {
  const points = news ? [] : course.slice(-MOST_GAMES);
  const [top, now] = [landmarks.at(-1)?.[1] ?? 1, points.at(-1)];
  const bottom = Math.max(0, Math.min((landmarks[0]?.[1] ?? 0) - 200, ...points.map(({ value, margin }) => value - margin)));
  const y = (/** @type {number} */ value) => Math.min(1, Math.max(0, (top - value) / (top - bottom)));
  // One game is a level line.
  const steps = points.length === 1 ? [...points, ...points] : points;
  const line = (/** @type {number} */ margins) => steps.map(({ value, margin }, index) => `${index / (steps.length - 1)},${y(value + margins * margin)}`);
  const levels = landmarks.filter(([, value], index) => index === 0 || y(landmarks[index - 1]?.[1] ?? 0) - y(value) > CROWDED);
  const labels = levels.map(([, value]) => {
    const near = landmarks.filter((other) => Math.abs(y(other[1]) - y(value)) <= CROWDED).map(([title]) => title);
    return h("span", { "--y": y(value) }, say(near));
  });
  const drawing = [
    levels.map(([, value]) => h("path", { class: "even", d: `M0 ${y(value)}H1` })),
    h("polygon", { class: "ahead", points: [...line(1), ...line(-1).reverse()].join(" ") }),
    h("polyline", { class: "chance", points: line(0).join(" ") }),
  ];
  const about = now ? { role: "img", "aria-label": t("rating-chart", { first: points[0]?.value ?? 0, last: now.value }) } : { "aria-hidden": true };
  return h(
    "section",
    { class: "card controls rating" },
    h("h2", {}, t("rating-title"), now && h("strong", {}, String(now.value))),
    h("div", { role: "status" }, news || h("p", {}, say(text))),
    h("div", { class: "chart" }, h("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", ...about }, drawing), h("div", { class: "levels", "aria-hidden": true }, labels)),
    h("p", { class: "note" }, t("rating-about")),
  );
}
