// The first screen: the sea, the name and Play, which starts the game that was chosen last.

import { icon } from "../art/icons.js";
import { scene, wordmark } from "../art/scene.js";
import { exactly } from "../figures.js";
import { oneAtATime, reasonFor } from "../frame.js";
import { detail } from "../host.js";
import { prefer, preferences } from "../memory.js";
import { newGame } from "../new-game.js";
import { button, heading } from "../parts/controls.js";
import { adoptHouseRules, getPreset, isHouse } from "../presets.js";
import { openGame } from "../router.js";
import { store } from "../store.js";
import { msg, say, sentences, t } from "../text.js";
import { h } from "../view.js";
import { askWhichGame, askWho, CLOCKS, FRIEND, iconOf, PARTNER, PEOPLE } from "./choices.js";
import { offerToBringGames } from "./from-safari.js";
import { gamesInPlay } from "./games-in-play.js";
import { openHowToPlay } from "./how-to-play.js";
import { settingsButton } from "./settings.js";

/** @import { Icon } from "../art/icons.js" */
/** @import { Child } from "../view.js" */
/** @import { Catalog, Value } from "../wire.js" */
/** @import { Choices, Choose } from "./choices.js" */

/**
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openHome(catalog, signal) {
  const kept = preferences();
  const [{ house, wanted, fault }, fromSafari] = await Promise.all([houseRulesOnOffer(catalog), offerToBringGames()]);
  const [state, set] = store(/** @type {Choices} */ ({
    preset: named([...house, ...catalog.presets], wanted ?? "classic"),
    opponent: named([...catalog.levels, ...PEOPLE], kept.opponent ?? "normal"),
    name: kept.name ?? "",
    partner: kept.partner ?? "",
    clock: CLOCKS.find((seconds) => seconds === kept.clock) ?? 0,
  }));
  const games = gamesInPlay(signal);

  /** @type {Choose} */
  function choose(changes) {
    set(changes);
    const { preset, opponent, name, partner, clock } = state;
    prefer({ rules: preset.name, opponent: opponent.name, name, partner, clock });
  }

  const play = oneAtATime(async () => {
    const { preset, opponent, name, partner, clock } = state;
    choose({});
    adoptHouseRules(catalog, preset.name);
    const level = catalog.levels.find((it) => it === opponent)?.name ?? null;
    const game = {
      rules: preset.name,
      level,
      name: level && !preset.shared ? "" : name,
      partner: opponent === PARTNER ? partner : undefined,
      learning: preferences().learning,
      clock: (opponent === FRIEND && clock) || undefined,
    };
    openGame(await newGame(preset, game, signal), signal);
  });

  /** @type {(picture: Icon, label: string, value: Value, act: () => void) => Child} */
  const tile = (picture, label, value, act) =>
    button([icon(picture), h("span", {}, h("small", {}, label), " ", h("strong", {}, say(value)))], act, { class: "tile", "aria-haspopup": "dialog" });

  return () => {
    const { preset, opponent, clock } = state;
    const who = opponent === FRIEND && clock ? t("page-home-opponent-timed", { time: exactly(clock) }) : t("page-home-opponent");
    const launch = h(
      "div",
      { class: "launch" },
      h("p", { class: "warning", role: "alert" }, fault !== null && sentences([msg("page-home-bad-rules"), fault])),
      fromSafari(),
      games.latest(),
      button(t("page-play"), play, { class: "primary play" }),
      h("div", { class: "tiles" }, tile(iconOf(opponent), who, opponent.title, () => askWho(catalog, state, choose)), tile("ship", t("page-home-game"), preset.title, () => askWhichGame(catalog, house, state, choose))),
      button([icon("help"), t("page-how-to-play")], () => openHowToPlay(preset), { class: "quiet", "aria-haspopup": "dialog" }),
    );
    const body = h("div", { class: "home" }, scene("calm", heading(wordmark(t("page-name"))), h("p", {}, t("page-home-motto"))), launch, settingsButton(catalog));
    const count = games.waiting();
    return { place: "play", title: count > 0 ? t("page-home-waiting", { count }) : undefined, body };
  };
}

/** The player's own house rules and those of a link, and the name of the rules to start with. @param {Catalog} catalog */
async function houseRulesOnOffer(catalog) {
  const { rules, houseRules } = preferences();
  let fault = /** @type {Value | null} */ (null);
  const lookUp = (/** @type {string | undefined} */ name) => name && getPreset(catalog, name).catch((error) => void (fault = causeOf(error)));
  const [wanted, own] = (await Promise.all([detail("rules") ?? rules, houseRules].map(lookUp))).map((it) => it || undefined);
  const house = [own, wanted?.name !== own?.name && wanted].flatMap((it) => (it && isHouse(catalog, it.name) ? [it] : []));
  const titled = house.map((preset, index) => ({ ...preset, title: index === 0 ? msg("page-house-rules") : msg("page-home-other-rules") }));
  return { house: titled, wanted: wanted?.name, fault };
}

/** The cause of a link that cannot be read at all is in a parser's words. @param {unknown} error */
function causeOf(error) {
  const reason = reasonFor(error);
  return reason.id === "rules-json-unreadable" ? msg("page-home-bad-link") : reason;
}

/**
 * The first option stands in for one that is not on offer.
 * @template {{name: string}} Option
 * @param {Option[]} options
 * @param {string} name
 */
const named = (options, name) => /** @type {Option} */ (options.find((option) => option.name === name) ?? options[0]);
