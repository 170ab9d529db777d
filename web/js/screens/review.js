// The review of a finished game: how it went, what to do better, and the moments that mattered.

import { icon } from "../art/icons.js";
import { notationOf } from "../coords.js";
import { oneAtATime } from "../frame.js";
import { addressOf } from "../host.js";
import { focusBoard } from "../parts/board.js";
import { button } from "../parts/controls.js";
import { drawnBoard } from "../parts/drawing.js";
import { sketch } from "../parts/sea.js";
import { find, focus, store } from "../store.js";
import { say, sentences, t } from "../text.js";
import { h } from "../view.js";
import { openCourse } from "./course.js";
import { reviewSteps } from "./review-steps.js";

/** @import { MomentShown, PlayerReviewShown, PresetShown, ReviewShown } from "../wire.js" */

/**
 * A card that is not there until it is opened.
 * @param {PresetShown} preset
 * @param {() => Promise<string>} fetchRecord
 * @param {AbortSignal} signal The screen's.
 */
export function reviewCard(preset, fetchRecord, signal) {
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
      set({ players: players.map((player) => playerReview(preset, player, fetchRecord)) });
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
 * @param {() => Promise<string>} fetchRecord
 */
function playerReview(preset, player, fetchRecord) {
  const { side, title, figures, headline, advice, topic, moments, steps } = player;
  const [state, set] = store({
    isInDetail: false,
    /** Of second tries. @type {Awaited<ReturnType<typeof openCourse>> | null} */
    course: null,
  });

  /** @param {Partial<typeof state>} changes */
  function turnTo(changes) {
    set(changes);
    if (state.course) focusBoard(".course");
    else focus(state.isInDetail ? ".review .to-moments" : ".summing-up");
    find(".review")?.scrollIntoView();
  }

  const tryAgain = oneAtATime(async (/** @type {number[]} */ shots) => {
    const record = await fetchRecord();
    turnTo({ course: await openCourse(shots.map((shot) => ({ shot: { record, side, shot, seed: null } }))) });
  });
  /** A try is one cell, so a weapon's turn has none. @type {(step: number) => boolean} */
  const canBeTried = (step) => steps[step]?.tries[0] === step;
  const details = reviewSteps(preset, player, tryAgain);

  /** @type {(moment: MomentShown, place: number) => import("../view.js").Child} */
  function momentView({ step, title: name, lesson }, place) {
    const shown = steps[step];
    const again = canBeTried(step) && button(t("review-try-again"), () => tryAgain(moments.slice(place).map((moment) => moment.step).filter(canBeTried)));
    const words = h("p", {}, lesson && say(lesson, notationOf(preset)));
    return shown?.lesson && h("li", { class: "card controls", "data-grade": shown.grade ?? "" }, h("div", { class: "moment-head" }, h("h3", {}, say(name)), h("small", {}, t("review-grade", { grade: shown.grade ?? "" }))), words, drawnBoard(preset, say(name), shown.sea, shown.lesson), again);
  }

  function view() {
    const leave = (/** @type {string} */ look) => button(t("practice-leave"), () => turnTo({ course: null }), { class: look });
    if (state.course) return state.course.view(leave("primary large"), leave("quiet"));
    if (state.isInDetail) return [button([icon("back"), t("review-summary")], () => turnTo({ isInDetail: false }), { key: "back", class: "quiet to-moments" }), details()];
    const practise = topic && h("a", { class: "button primary", href: addressOf("learn", { drill: topic }) }, t("review-practise"));
    return [
      h("div", { key: "summing-up", class: "summing-up", tabindex: -1 }, h("p", {}, sentences(headline)), advice && h("p", {}, icon("bulb"), say(advice)), practise),
      moments.length > 0 && [h("h2", {}, t("review-moments")), h("ol", { class: "moments" }, moments.map(momentView))],
      (steps.length > 0 || player.hiding.length > 0) && button([icon("chart"), t("review-details")], () => turnTo({ isInDetail: true })),
    ];
  }
  return { title, figures, view };
}
