// The player is ready, and the opponent is not.

import { Board } from "../board.js";
import { h, setText } from "../dom.js";
import { heading, setTitle } from "../shell.js";
import { companyView, leaveButton } from "./company.js";

/**
 * @param {import("../types.js").Table} table
 * @returns {import("../types.js").View}
 */
export function waitingView(table) {
  const { preset } = table;
  const title = heading();
  const company = companyView(table);
  const board = new Board(preset, preset.shared ? "The shared board" : "Your fleet");
  const intro = h("div", { class: "intro" }, title, h("p", {}, preset.summary));
  const controls = h("div", { class: "controls actions" }, leaveButton(table));
  return {
    element: h("div", { class: "setup" }, intro, company.element, board.element, controls),
    update(state) {
      const text = state.opponent?.ready ? "Starting…" : `Waiting for ${state.opponent?.name ?? "a friend"}`;
      setText(title, text);
      setTitle(text);
      company.update(state);
      board.show({ ships: state.fleet ?? [] });
    },
  };
}
