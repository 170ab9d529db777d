// A game as an onlooker sees it: what both players know, and no more.

import { getPreset } from "../api.js";
import { Connection } from "../connection.js";
import { Countdown } from "../countdown.js";
import { fill, h, setText } from "../dom.js";
import { lineListener } from "../line.js";
import { announce, heading, reasonFor, setTitle, show, showDeadEnd } from "../shell.js";
import { presetTitle } from "../words.js";
import { logLine, logSection, score, setHeadline, traces, Waters } from "./battle-parts.js";

/** @import { Catalog, PresetShown, Spectacle } from "../wire.js" */

/**
 * @param {Catalog} catalog
 * @param {string} id
 */
export function showWatch(catalog, id) {
  /** @type {Stand | null} */
  let stand = null;
  let showing = Promise.resolve();
  /** @param {Spectacle} spectacle */
  const present = async (spectacle) => {
    if (spectacle.calledOff) return showDeadEnd("The game was called off", "A player left before the first shot.");
    if (!stand?.suits(spectacle)) stand = new Stand(await getPreset(catalog, spectacle.rules), spectacle);
    return stand.update(spectacle);
  };
  const inTurn = (/** @type {() => void} */ step) => {
    showing = showing.then(step).catch((error) => showDeadEnd("This game cannot be shown", reasonFor(error), true));
  };
  void new Connection({ id, token: "" }, { ...lineListener(inTurn), onSpectacle: (spectacle) => inTurn(() => present(spectacle)) });
}

class Stand {
  #preset;
  #first;
  #waters;
  #title = heading();
  #news = h("p", { class: "news" });
  #scores = h("dl", { class: "scores" });
  #countdown = new Countdown();
  #log = h("ol", { reversed: true });

  /**
   * @param {PresetShown} preset
   * @param {Spectacle} first
   */
  constructor(preset, first) {
    this.#preset = preset;
    this.#first = first;
    const owners = [1, 0].map((index) => `${first.players[index]?.name ?? "A friend"}’s waters`);
    this.#waters = (preset.shared ? ["The shared board"] : owners).map((name) => new Waters(preset, "watched", name));
    const banner = h("div", { class: "banner" }, h("div", {}, this.#title, this.#news), this.#scores, this.#countdown.element);
    const log = logSection(this.#log, `You are watching. ${presetTitle(preset.kind)}. ${preset.summary}`);
    show(h("div", { class: preset.shared ? "battle watching shared" : "battle watching" }, banner, ...this.#waters.map((it) => it.element), log));
  }

  /** @param {Spectacle} spectacle */
  suits({ round, players }) {
    return round === this.#first.round && players.length === this.#first.players.length;
  }

  /** @param {Spectacle} spectacle */
  update({ players, game, deadline }) {
    const mover = players[game?.toMove ?? -1];
    const waiting = players.length < 2 ? "Waiting for a player" : "Placing ships";
    setHeadline(this.#title, mover ? [mover.name, "’s turn"] : ["", game ? "Game over" : waiting]);
    setTitle(`Watching ${players.map(({ name }) => name).join(" and ")}`);
    setText(this.#news, game?.verdict ?? game?.log.at(-1)?.text ?? "");
    fill(this.#scores, ...players.map((player) => score(player.name, player)));
    this.#countdown.show(deadline, false);
    const shots = game?.log.slice(this.#log.childElementCount) ?? [];
    if (this.#log.childElementCount > 0) shots.forEach(({ text }) => announce(text));
    this.#log.prepend(...shots.map(logLine).reverse());
    for (const [index, waters] of this.#waters.entries()) {
      const [chart, seen] = [game?.targets[index], traces(this.#preset, game?.log ?? [], index === 0)];
      if (chart) waters.show(chart, { ...seen, ships: game?.revealed[index] ?? seen.ships });
    }
  }
}
