// The review of a finished game: how it adds up, each shot with its cost, and a second try.

import { notationOf } from "../coords.js";
import { clamp } from "../geometry.js";
import { board } from "../parts/board.js";
import { button, iconButton } from "../parts/controls.js";
import { figures } from "../parts/page.js";
import { sketch } from "../parts/sea.js";
import { focus, store } from "../store.js";
import { say, t } from "../text.js";
import { h } from "../view.js";
import { costChart, winningChart } from "./review-charts.js";
import { secondTries } from "./second-try.js";

/** @import { Message, PlayerReviewShown, PresetShown, ReviewShown, StepShown } from "../wire.js" */

/**
 * A card that is not there until it is opened.
 * @param {PresetShown} preset
 * @param {AbortSignal} signal The screen's.
 */
export function reviewCard(preset, signal) {
  const [state, set] = store({
    /** While the review is being worked out. @type {AbortController | null} */
    work: null,
    /** @type {ReturnType<typeof playerReview>[]} */
    players: [],
    chosen: 0,
  });

  /** @param {(signal: AbortSignal) => Promise<ReviewShown>} fetchReview */
  async function open(fetchReview) {
    const work = new AbortController();
    signal.addEventListener("abort", () => work.abort(), { signal: work.signal });
    set({ work, players: [], chosen: 0 });
    try {
      const { players } = await fetchReview(work.signal);
      set({ players: players.map((player) => playerReview(preset, player)) });
    } catch (error) {
      if (!work.signal.aborted) throw error;
    } finally {
      set({ work: null });
    }
  }

  function view() {
    const { work, players, chosen } = state;
    if (work) {
      const picture = h("div", { class: "thumb" }, sketch(["o---o", "--+--", "-xx--", "----o", "-o---"]));
      return h("section", { key: "working", class: "card stand-in review" }, picture, h("label", { class: "controls" }, t("review-working"), h("progress")), button(t("review-stop"), () => work.abort()));
    }
    const tabs = players.map(({ title }, index) => button(say(title), () => set({ chosen: index }), { "aria-pressed": index === chosen }));
    const side = players[chosen];
    return side ? h("section", { class: "review" }, tabs.length > 1 && h("div", { class: "sides" }, tabs), h("div", { key: chosen, class: "side" }, side.view())) : null;
  }
  /** How many shots `expert` needs, once that is known. */
  const par = () => state.players[0]?.figures.find(([name]) => name.id === "review-figure-par")?.[1];
  return { open, view, par };
}

/**
 * @param {PresetShown} preset
 * @param {PlayerReviewShown} player
 */
function playerReview(preset, player) {
  const { title, summary, hiding, steps, chancesOfWinning } = player;
  const highest = Math.max(...steps.map(({ cost }) => cost));
  const [state, set] = store({ index: steps.findIndex(({ cost }) => cost === highest) });
  const go = (/** @type {number} */ index) => set({ index: clamp(index, steps.length - 1) });
  const tries = secondTries(preset, player, () => focus(".review .mending .primary"));

  /** @param {StepShown} step */
  function stepView({ cell, sea, chances, better, grade, text, nextMistake, firstTry }) {
    const { index } = state;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => go(target.valueAsNumber - 1);
    const slider = h("input", { type: "range", min: 1, max: steps.length, value: index + 1, "aria-label": t("review-slider"), oninput });
    const mending = nextMistake !== null && firstTry !== null && [
      button(t("review-next-mistake"), () => go(nextMistake), { "data-repeats": true }),
      button(t("review-try-again"), () => tries.begin(firstTry), { class: "primary" }),
    ];
    const controls = [
      h("div", { class: "stepper", "data-repeats": true }, iconButton("back", t("review-back"), () => go(index - 1)), slider, iconButton("next", t("review-next"), () => go(index + 1))),
      // The buttons come first, so that no sentence can move them under a finger.
      mending && h("div", { class: "actions even mending" }, mending),
      h("p", { class: "card status", role: "status", "data-grade": grade ?? "" }, say(text, notationOf(preset))),
      h("div", { class: "card controls" }, costChart(steps, { chosen: index, onPick: go }), chancesOfWinning.length > 0 && winningChart(chancesOfWinning, { chosen: index, onPick: go })),
    ];
    const picture = { marks: sea.marks, ships: sea.wrecks, chances, best: better ? [better] : [], aimed: [cell] };
    const key = [h("span", { class: "fired" }, t("review-key-fired")), h("span", { class: "better" }, t("review-key-better")), h("span", {}, t("review-key-odds"))];
    const studied = h("div", { class: "studied" }, board(preset, t("review-board"), picture), h("p", { class: "board-key" }, key));
    return [figures(player.figures), h("div", { class: "study" }, studied, h("div", { class: "controls" }, controls))];
  }

  function view() {
    const step = steps[state.index];
    /** @type {(name: string, lines: Message[]) => import("../view.js").Child} */
    const lessons = (name, lines) => lines.length > 0 && h("section", { class: "card controls lessons" }, h("h2", {}, name), lines.map((line) => h("p", {}, say(line))));
    return [tries.view() ?? (step && stepView(step)), h("div", { class: "topics" }, lessons(say(title), summary), lessons(t("review-fleet"), hiding))];
  }
  return { title, figures: player.figures, view };
}
