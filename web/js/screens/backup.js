// The file that takes a player's games out of this browser, and into it.

import { icon } from "../art/icons.js";
import { saveFile, today } from "../files.js";
import { oneAtATime } from "../frame.js";
import { addressOf } from "../host.js";
import { button, fileButton } from "../parts/controls.js";
import { pageHead } from "../parts/page.js";
import { store } from "../store.js";
import { sentence, t } from "../text.js";
import { exportGames, importGames } from "../transfer.js";
import { h } from "../view.js";
import { wayAcross } from "./from-safari.js";

/** @import { Tally } from "../transfer.js" */
/** @import { Child } from "../view.js" */

/**
 * @param {import("../wire.js").Catalog} catalog
 * @param {boolean} hasGames
 * @returns {import("../frame.js").Screen}
 */
export function openBackup(catalog, hasGames) {
  const [state, set] = store({
    hasGames,
    /** Of the last import. @type {Tally | null} */
    tally: null,
    /** Of the last download. */
    saved: { seats: 0, leftOut: 0 },
  });
  const across = wayAcross();
  const download = oneAtATime(async () => {
    const { text, ...saved } = await exportGames();
    saveFile(`battleship-history-${today()}.jsonl`, text);
    set({ saved });
  });
  const take = oneAtATime(async (/** @type {File[]} */ files) => {
    set({ tally: null });
    const tally = await importGames(catalog, files);
    set({ tally, hasGames: state.hasGames || tally.added + tally.resumed > 0 || tally.hasPractice });
  });

  /** @type {(picture: import("../art/icons.js").Icon, title: string, about: string, control: Child, report: Child) => Child} */
  const card = (picture, title, about, control, report) =>
    h("section", { class: "card controls" }, h("h2", {}, icon(picture), title), h("p", {}, about), control, h("div", { class: "report controls", role: "status" }, report));

  return () => {
    const { tally, saved } = state;
    const cards = [
      card("download", t("backup-save"), t("backup-save-about"), button(t("backup-download"), download, { class: "primary", disabled: !state.hasGames }), [
        saved.seats > 0 && h("p", {}, t("export-seats", { count: saved.seats })),
        saved.leftOut > 0 && h("p", { class: "problem" }, t("export-left-out", { count: saved.leftOut })),
      ]),
      card("upload", t("backup-load"), t("backup-load-about"), fileButton(t("backup-import"), true, take), [take.isBusy && h("p", {}, t("backup-reading")), tally && tallyView(tally)]),
    ];
    return { place: "history", title: t("backup-title"), body: h("div", { class: "page backup" }, pageHead(t("backup-title"), "history"), cards, across()) };
  };
}

/** @param {Tally} tally */
function tallyView({ added, resumed, known, hasPractice, elsewhere, empty, faults }) {
  return [
    added > 0 && h("p", {}, t("import-added", { count: added })),
    resumed > 0 && h("p", {}, t("import-resumed", { count: resumed })),
    known > 0 && h("p", {}, t("import-known", { count: known })),
    hasPractice && h("p", {}, t("import-practice")),
    empty.map((file) => h("p", {}, t("import-empty", { file }))),
    elsewhere.map((href) => h("p", {}, h("a", { href }, t("import-elsewhere", { server: href.split("/")[2] ?? "" })))),
    faults.map(({ file, line = 0, cause }) => h("p", { class: "problem" }, t("import-fault", { file, line, cause: sentence(cause, "letters") }))),
    added + resumed > 0 && h("a", { class: "button", href: addressOf("history") }, t("backup-see")),
  ];
}
