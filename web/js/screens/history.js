// The games that this browser keeps.

import { icon } from "../art/icons.js";
import { onCollected } from "../collect.js";
import { pastGames } from "../history.js";
import { addressOf, detail } from "../host.js";
import { practised } from "../memory.js";
import { migrateDailies } from "../old-dailies.js";
import { button } from "../parts/controls.js";
import { noGamesYet, pageHead, topic } from "../parts/page.js";
import { focus, store } from "../store.js";
import { t } from "../text.js";
import { h } from "../view.js";
import { openBackup } from "./backup.js";
import { backupAddress, safariWarning } from "./from-safari.js";
import { gameList } from "./game-list.js";
import { gamesInPlay } from "./games-in-play.js";
import { openLinkedGame } from "./past-game.js";

const AT_A_TIME = 18;

/**
 * @param {import("../wire.js").Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openHistory(catalog, signal) {
  await migrateDailies();
  const past = await pastGames();
  if (detail("game")) return openLinkedGame(catalog, past, signal, "history");
  const inPlay = gamesInPlay(signal);
  if (detail("show") === "backup") return openBackup(catalog, past.length + inPlay.count() + practised().length > 0);

  const [state, set] = store({ past, listed: AT_A_TIME });
  // The record of a game that has just ended may still be on its way.
  onCollected(async () => {
    // If that fails, the game is listed when the screen is next opened.
    set({ past: await pastGames().catch(() => state.past) });
    inPlay.refresh();
  }, signal);
  const showMore = () => {
    const next = state.listed + 1;
    set({ listed: state.listed + AT_A_TIME });
    focus(`.past li:nth-child(${next}) a`);
  };

  /** @type {(title: string, games: typeof past, more?: import("../view.js").Child) => import("../view.js").Child} */
  const section = (title, games, more) => games.length > 0 && h("section", { class: "controls" }, h("h2", {}, title), gameList(catalog, games, "history"), more);

  return () => {
    const [finished, others] = [state.past.filter(({ shown }) => shown?.summary.result), state.past.filter(({ shown }) => !shown?.summary.result)];
    const body = h(
      "div",
      { class: "page shelf" },
      pageHead(t("history-title"), null, h("a", { class: "button quiet", href: backupAddress() }, icon("download"), t("backup-title"))),
      finished.length > 0 && h("a", { class: "button tile topic to-stats", href: addressOf("stats") }, topic(icon("chart"), t("stats-title"), h("small", {}, t("history-stats-about")))),
      inPlay.view(),
      section(t("history-finished", { count: finished.length }), finished.slice(0, state.listed), state.listed < finished.length && button(t("history-more"), showMore)) || noGamesYet(),
      section(t("history-others"), others),
      safariWarning(),
    );
    return { place: "history", title: t("history-title"), body };
  };
}
