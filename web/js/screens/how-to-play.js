// How to play, in pictures, made from the rules in play.

import { openDialog } from "../frame.js";
import { sketch, water } from "../parts/sea.js";
import { silhouettes } from "../parts/ships.js";
import { msg, say, sentences, t } from "../text.js";
import { h } from "../view.js";

/** @import { Ship } from "../types.js" */
/** @import { Child } from "../view.js" */
/** @import { Message, PresetShown } from "../wire.js" */

/** @typedef {{title: Message, words: (Message | false)[], picture: Child, more?: Child}} Step */

/**
 * @param {PresetShown} preset
 * @param {boolean} [isAlone] Whether nobody fires back, as in the daily game.
 */
export function openHowToPlay(preset, isAlone = false) {
  openDialog(() => {
    const steps = stepsOf(preset, isAlone).map(({ title, words, picture, more }) => h("li", {}, picture, h("div", {}, h("h3", {}, say(title)), h("p", {}, sentences(words))), more));
    const keys = [msg("page-keys-board"), !preset.shared && !isAlone && msg("page-keys-placing"), preset.fullVolley > 1 && msg("page-keys-fire"), msg("page-keys-battle")];
    return { title: t("page-how-to-play-rules", { rules: preset.title }), body: [h("ol", { class: "how-to-play" }, steps), h("p", { class: "note keys" }, sentences(keys))] };
  });
}

/** @type {(preset: PresetShown, isAlone: boolean) => Step[]} */
function stepsOf(preset, isAlone) {
  const { classes, shared, touching, fullVolley, salvo, againOnHit, repeatShot, announce, showWrecks } = preset;
  // The pictures are five cells wide, and show the game's own ships.
  const fitting = classes.filter(({ size }) => size <= 3).sort((a, b) => b.size - a.size);
  const kind = fitting[0] ?? { name: "", title: "", size: 3, count: 1, symbol: "" };
  const small = fitting.at(-1) ?? kind;
  /** @type {(rows: string[], ...ships: Ship[]) => Child} */
  const picture = (rows, ...ships) => sketch(rows, water({ ...preset, classes: [kind, small] }, ships));
  /** @type {(sunk: boolean, row: number, column?: number) => Ship} */
  const across = (sunk, row, column = 0) => ({ name: kind.name, start: [column, row], orientation: "H", sunk });
  /** @type {(sunk: boolean) => Ship} */
  const down = (sunk) => ({ name: small.name, start: [4, 4 - small.size], orientation: "V", sunk });
  const line = (/** @type {string} */ marks) => marks.padEnd(5, "-");
  const [isTold, count] = [announce !== "none", classes.reduce((sum, it) => sum + it.count, 0)];
  const struck = (isTold ? "#" : "x").repeat(kind.size);
  const beside = !touching && isTold ? "~" : "-";
  const rim = line(beside.repeat(kind.size + 2));
  const isHidden = shared || isAlone;
  return [
    {
      title: isHidden ? msg("page-how-hidden") : msg("page-how-hide"),
      words: [isHidden ? msg("page-how-hidden-words", { count }) : msg("page-how-hide-words", { count }), !touching && msg("page-how-apart")],
      picture: picture(Array(4).fill(line("")), across(false, 1), down(false)),
      more: silhouettes(preset),
    },
    {
      title: isAlone ? msg("page-how-fire-alone") : msg("page-how-fire"),
      words: [
        salvo ? msg("page-how-salvo") : msg("page-how-shots", { count: fullVolley }),
        msg("page-how-results"),
        announce === "hit" && msg("page-how-named"),
        againOnHit && !isAlone && msg("page-how-again"),
        repeatShot === "lose-turn" && msg("page-how-repeat"),
      ],
      picture: picture(fullVolley > 1 ? ["o--+-", "-x+--", "---o-", "+----"] : ["o----", "-x+--", "---o-", "-o---"]),
    },
    {
      title: msg("page-how-sink"),
      words: [msg("page-how-sink-words"), isTold ? showWrecks ? msg("page-how-shown") : msg("page-how-told") : msg("page-how-untold"), beside === "~" && msg("page-how-water")],
      picture: picture([rim, line(beside + struck + beside), rim, "-o--o"], ...(isTold ? [across(true, 1, 1)] : [])),
    },
    {
      title: msg("page-how-win"),
      words: [isAlone ? msg("page-how-win-alone") : shared ? msg("page-how-win-points") : msg("page-how-win-words")],
      picture: picture(["-o-o", "#".repeat(kind.size).padEnd(4, "-"), "---o", "o-o-"].map((marks, row) => marks + (row >= 4 - small.size ? "#" : "-")), across(true, 1), down(true)),
    },
  ];
}
