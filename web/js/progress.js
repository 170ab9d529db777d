// Shows how much of the engine has come, while anything waits for it.

import { byId } from "./frame.js";
import { t } from "./text.js";
import { draw, h } from "./view.js";

let share = 0;
let waiting = 0;

/** It is drawn apart from the page, since a download changes it some hundred times. */
const show = () => draw(byId("progress"), waiting > 0 && h("p", {}, h("label", {}, t("worker-loading"), h("progress", { value: share }))));

/** @param {number} arrived From 0 to 1. */
export function noteProgress(arrived) {
  share = arrived;
  show();
}

/** @param {Promise<unknown>} loading */
export async function withProgress(loading) {
  waiting += 1;
  if (share < 1) show();
  await loading.finally(() => {
    waiting -= 1;
    show();
  });
}
