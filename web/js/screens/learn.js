// Ways to get better at the game: the rules, reviews of the latest games, and the advisor.

import { icon } from "../art/icons.js";
import { pastGames } from "../history.js";
import { addressOf, detail } from "../host.js";
import { preferences } from "../memory.js";
import { button } from "../parts/controls.js";
import { pageHead, topic } from "../parts/page.js";
import { sketch, water } from "../parts/sea.js";
import { getPreset } from "../presets.js";
import { say, t } from "../text.js";
import { h } from "../view.js";
import { gameList, lastLook, resultOf } from "./game-list.js";
import { openHowToPlay } from "./how-to-play.js";
import { openLinkedGame } from "./past-game.js";
import { settingsButton } from "./settings.js";

/** @import { Child } from "../view.js" */
/** @import { Catalog, PresetShown } from "../wire.js" */

const MOST_GAMES = 5;

/**
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openLearn(catalog, signal) {
  const past = await pastGames();
  if (detail("game")) return openLinkedGame(catalog, past, signal, "learn");
  const classic = await getPreset(catalog, "classic");
  const preset = await getPreset(catalog, preferences().rules ?? "classic").catch(() => classic);
  const [last, ...earlier] = past.filter(({ shown }) => shown?.summary.result && shown.summary.shots > 0).slice(0, MOST_GAMES);
  const [art, explain] = [pictures(classic), () => openHowToPlay(preset)];

  /** @type {(screen: string, picture: Child, title: string, about: string) => Child} */
  const link = (screen, picture, title, about) => h("a", { class: "button tile topic", href: addressOf(screen) }, topic(picture, title, h("small", {}, about)));

  function firstSteps() {
    const how = button(t("page-how-to-play"), explain, { class: "primary large", "aria-haspopup": "dialog" });
    return [feature(art.rules, t("page-learn-rules"), [t("page-learn-rules-about")], how), link("", art.review, t("page-learn-no-games"), t("page-learn-no-games-about"))];
  }

  /** @type {(id: string, shown: import("../wire.js").RecordShown) => Child[]} */
  function nextSteps(id, shown) {
    const review = h("a", { class: "button primary large", href: addressOf("learn", { game: id }) }, icon("chart"), t("page-learn-review"));
    const how = button(topic(art.rules, t("page-how-to-play"), h("small", {}, t("page-learn-rules-about"))), explain, { class: "tile topic", "aria-haspopup": "dialog" });
    return [feature(lastLook(catalog, shown), t("page-learn-last"), [say(shown.title), resultOf(shown)], review), how];
  }

  return () => {
    const topics = [last?.shown ? nextSteps(last.id, last.shown) : firstSteps(), link("advisor", art.advisor, t("page-advisor"), t("page-learn-advisor-about"))];
    const more = earlier.length > 0 && h("section", { class: "controls" }, h("h2", {}, t("page-learn-earlier")), gameList(catalog, earlier, "learn"));
    return { place: "learn", title: t("page-learn"), body: h("div", { class: "page" }, pageHead(t("page-learn"), null, settingsButton(catalog)), h("div", { class: "topics" }, topics), more) };
  };
}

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
  };
}
