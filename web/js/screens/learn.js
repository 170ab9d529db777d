// Ways to get better at the game: the rules, reviews, the rating, lessons, drills and the advisor.

import { icon } from "../art/icons.js";
import { freshPlan, latestUnscored, planFor } from "../coach.js";
import { notify, reasonFor } from "../frame.js";
import { pastGames } from "../history.js";
import { addressOf, detail } from "../host.js";
import { preferences } from "../memory.js";
import { button } from "../parts/controls.js";
import { pageHead, topic } from "../parts/page.js";
import { sketch, water } from "../parts/sea.js";
import { getPreset } from "../presets.js";
import { store } from "../store.js";
import { say, t } from "../text.js";
import { h } from "../view.js";
import { gameList, lastLook, resultOf } from "./game-list.js";
import { openHowToPlay } from "./how-to-play.js";
import { openLinkedGame } from "./past-game.js";
import { isPracticeNamed, openPractice } from "./practice.js";
import { ratingCard } from "./rating.js";
import { settingsButton } from "./settings.js";

/** @import { Child } from "../view.js" */
/** @import { Catalog, Offer, PresetShown } from "../wire.js" */

const MOST_GAMES = 5;

/**
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openLearn(catalog, signal) {
  const past = await pastGames();
  if (detail("game")) return openLinkedGame(catalog, past, signal, "learn");
  if (isPracticeNamed()) return openPractice(past);
  const [state, set] = store({ ...(await planFor(past)), isScoring: latestUnscored(past).length > 0 });
  if (state.isScoring) void freshPlan(signal).then(set, (error) => signal.aborted || notify(reasonFor(error))).then(() => set({ isScoring: false }));
  const classic = await getPreset(catalog, "classic");
  const preset = await getPreset(catalog, preferences().rules ?? "classic").catch(() => classic);
  const [last, ...earlier] = past.filter(({ shown }) => shown?.summary.result && shown.summary.shots > 0).slice(0, MOST_GAMES);
  const [art, explain] = [pictures(classic), () => openHowToPlay(preset)];

  /** @type {(href: string, picture: Child, title: string, about: Child) => Child} */
  const link = (href, picture, title, about) => h("a", { class: "button tile topic", href }, topic(picture, title, h("small", {}, about)));
  /** @type {(offer: Offer) => Child} */
  const lesson = ({ topic: name, title, about, isDone }) => link(addressOf("learn", { lesson: name }), art.lessons[name], say(title), [isDone && icon("check"), say(about)]);
  /** @type {(offer: Offer) => Child} */
  const drills = ({ topic: name, title, about }) => h("a", { class: "button tile", href: addressOf("learn", { drill: name }) }, h("span", {}, h("strong", {}, say(title)), " ", h("small", {}, say(about))));

  /** Its parts have one size, so that nothing moves when the latest games have been scored. */
  function forYou() {
    const { plan, rating, isScoring } = state;
    const working = isScoring && t("rating-working");
    const focus = plan.focus ?? /** @type {Offer} */ (plan.drills[0]);
    const tiles = [
      link(addressOf("learn", { drill: focus.topic }), icon("sight"), working ? t("practice-drills") : say(focus.title), working || (plan.focus ? t("practice-focus") : t("practice-drills"))),
      link(addressOf("learn", { own: "mistakes" }), icon("undo"), t("practice-mistakes"), working || t("practice-mistakes-about", { count: plan.mistakes.length })),
    ];
    return h("div", { class: "topics" }, ratingCard(rating, working), h("div", { key: String(isScoring), class: "controls for-you", inert: isScoring }, tiles));
  }

  function firstSteps() {
    const how = button(t("page-how-to-play"), explain, { class: "primary large", "aria-haspopup": "dialog" });
    return [feature(art.rules, t("page-learn-rules"), [t("page-learn-rules-about")], how), link(addressOf(""), art.review, t("page-learn-no-games"), t("page-learn-no-games-about"))];
  }

  /** @type {(id: string, shown: import("../wire.js").RecordShown) => Child[]} */
  function nextSteps(id, shown) {
    const review = h("a", { class: "button primary large", href: addressOf("learn", { game: id }) }, icon("chart"), t("page-learn-review"));
    return [feature(lastLook(catalog, shown), t("page-learn-last"), [say(shown.title), resultOf(shown)], review)];
  }

  return () => {
    const how = last && button(topic(art.rules, t("page-how-to-play"), h("small", {}, t("page-learn-rules-about"))), explain, { class: "tile topic", "aria-haspopup": "dialog" });
    const parts = [
      h("div", { class: "topics" }, last?.shown ? nextSteps(last.id, last.shown) : firstSteps()),
      last && section(t("practice-for-you"), forYou()),
      section(t("practice-lessons"), h("div", { class: "topics offers" }, state.plan.lessons.map(lesson))),
      section(t("practice-drills"), h("div", { class: "drills" }, state.plan.drills.map(drills))),
      section(t("page-learn-more"), h("div", { class: "topics" }, how, link(addressOf("advisor"), art.advisor, t("page-advisor"), t("page-learn-advisor-about")))),
      earlier.length > 0 && section(t("page-learn-earlier"), gameList(catalog, earlier, "learn")),
    ];
    return { place: "learn", title: t("page-learn"), body: h("div", { class: "page" }, pageHead(t("page-learn"), null, settingsButton(catalog)), parts) };
  };
}

/** @type {(title: string, content: Child) => Child} */
const section = (title, content) => h("section", { class: "controls" }, h("h2", {}, title), content);

/** The one thing to do next. @type {(picture: Child, title: string, lines: Child[], action: Child) => Child} */
const feature = (picture, title, lines, action) =>
  h("section", { class: "feature" }, h("div", { class: "thumb" }, picture), h("div", {}, h("h2", {}, title), lines.map((line) => h("p", {}, line))), action);

/** @param {PresetShown} classic */
function pictures(classic) {
  /** @type {(name: string, column: number, row: number, orientation: "H" | "V", sunk?: boolean) => import("../types.js").Ship} */
  const ship = (name, column, row, orientation, sunk) => ({ name, start: [column, row], orientation, sunk });
  const odds = [8, 21, 12, 19, 47, 26, 9, 23, 11].map((figure) => h("b", { "--heat": figure / 47, class: figure === 47 && "top" }, String(figure)));
  return {
    rules: sketch(["-----", "-x+--", "-----", "o----", "--o--"], water(classic, [ship("Battleship", 0, 1, "H"), ship("Submarine", 4, 2, "V")])),
    review: sketch(["--o-", "###-", "---o", "o+--"], water(classic, [ship("Cruiser", 0, 1, "H", true)])),
    advisor: sketch(["---", "---", "---"], h("div", { class: "ships odds" }, odds)),
    /** By topic. @type {Record<string, Child>} */
    lessons: {
      "follow-a-hit": sketch(["-+-", "+x+", "-+-"]),
      "finish-a-line": sketch(["----", "+xx+", "----", "-o--"]),
      "skip-cells": sketch(["o-o-", "-o-o", "o-+-", "-o--"]),
      "open-water": sketch(["oo--o", "o----", "--+--", "-----", "o---o"]),
      "count-ships": sketch(["-o-o", "o-o-", "----", "-o-o"], water(classic, [{ ...ship("Battleship", 0, 2, "H"), look: "ghost" }])),
      "hide-well": h("div", { class: "own thumb" }, sketch(["----", "----", "----", "----"], water(classic, [ship("Destroyer", 0, 0, "H"), ship("Cruiser", 3, 1, "V")]))),
    },
  };
}
