// The odds for a game played elsewhere: say what each shot did, and see where to fire next.

import { getAdvice } from "../api.js";
import { Board } from "../board.js";
import { button, fill, form, h, setText } from "../dom.js";
import { indexOf, nameOf, OPEN, presetNamed } from "../geometry.js";
import { prefer, preferences } from "../memory.js";
import { carefulButton, clearNotice, heading, oneAtATime, setTitle, show } from "../shell.js";
import { fleetStatus } from "../ships.js";
import { capitalised } from "../words.js";

/** @import { AdviceShown, Catalog, Cell, PresetShown } from "../wire.js" */

/** @param {Catalog} catalog */
export function showAdvisor(catalog) {
  const kept = preferences().advisorRules ?? "classic";
  const options = catalog.presets.map(({ name }) => h("option", { value: name, selected: name === kept }, capitalised(name)));
  const rules = h("select", {}, ...options);
  const sheet = h("div", { class: "sheet" });
  /** @type {Map<string, Advisor>} */
  const advisors = new Map();
  const open = () => {
    const lines = preferences().advisorLines?.[rules.value] ?? [];
    prefer({ advisorRules: rules.value });
    const advisor = advisors.get(rules.value) ?? new Advisor(presetNamed(catalog, rules.value), lines);
    advisors.set(rules.value, advisor);
    fill(sheet, ...advisor.parts);
  };
  rules.addEventListener("change", open);
  open();

  const intro = h("div", { class: "intro" }, heading("Advisor"), h("p", {}, "Playing on paper? Say what each shot did."));
  setTitle("Advisor");
  show(h("div", { class: "setup advisor" }, intro, h("label", { class: "field friend" }, "Rules", rules), sheet));
}

class Advisor {
  #preset;
  #lines;
  #board;
  /** @type {AdviceShown | null} */
  #advice = null;
  /** @type {Cell | undefined} */
  #chosen;
  #status = h("p", { class: "status", role: "status" }, "Counting…");
  #legend = h("legend");
  #results = h("fieldset", { class: "results" });
  #ship;
  #typed;
  #shots;
  /** The cells of the advised volley whose results are still to be told. @type {Cell[]} */
  #untold = [];
  #fleet = h("div");
  #history = h("ol", { class: "history", "aria-label": "Shots so far" });
  #retell = oneAtATime((/** @type {string[]} */ lines) => this.#load(lines));

  /**
   * @param {PresetShown} preset
   * @param {string[]} lines
   */
  constructor(preset, lines) {
    this.#preset = preset;
    this.#lines = lines;
    this.#board = new Board(preset, "The odds", { onPick: (cell) => this.#choose(cell) });
    this.#board.element.classList.add("armed");
    const ships = preset.classes.map(({ title }) => h("option", {}, title));
    this.#ship = h("select", {}, h("option", { value: "" }, "Not named"), ...ships);
    this.#typed = h("input", { placeholder: `${preset.example} miss`, autocomplete: "off", maxlength: 60 });
    const most = preset.salvo ? preset.classes.reduce((sum, { count }) => sum + count, 0) : 1;
    const counts = Array.from({ length: most }, (_, fewer) => h("option", {}, String(most - fewer)));
    this.#shots = h("select", { onchange: () => this.#retell(this.#lines) }, ...counts);
    this.parts = [this.#board.element, this.#controls()];
    this.#retell(lines);
  }

  #controls() {
    const results = ["miss", "hit", "sunk"].map((result) => button(capitalised(result), () => this.#report(result)));
    fill(this.#results, this.#legend, h("div", { class: "actions even" }, ...results));
    const typing = form(
      () => this.#retell([...this.#lines, this.#typed.value]),
      { class: "typing" },
      h("label", { class: "field" }, "Ship that was named", this.#ship),
      h("label", { class: "field" }, "Or type a result", this.#typed),
    );
    const volley = this.#preset.salvo && h("label", { class: "field" }, "Shots in a volley", this.#shots);
    const undo = button("Undo", () => this.#retell(this.#lines.slice(0, -1)));
    const restart = carefulButton("Start over", "Forget every shot?", () => this.#retell([]));
    const mend = h("div", { class: "actions" }, undo, restart);
    return h("div", { class: "controls" }, this.#status, this.#results, typing, volley, this.#fleet, mend, this.#history);
  }

  /** @param {string} result */
  #report(result) {
    if (!this.#chosen) return;
    const ship = result === "miss" ? "" : this.#ship.value;
    this.#retell([...this.#lines, `${nameOf(this.#preset, this.#chosen)} ${result} ${ship}`.trim()]);
  }

  /** Takes `lines` as the game so far, unless the server refuses them. @param {string[]} lines */
  async #load(lines) {
    const advice = await getAdvice({ rules: this.#preset.name, lines, volley: Number(this.#shots.value) });
    const rest = this.#untold.filter((cell) => advice.sea.marks[indexOf(this.#preset, cell)] === OPEN);
    // A volley is fired whole, so the advice stands until each of its results has been told.
    const goesOn = rest.length > 0 && rest.length === this.#untold.length - 1 && advice.best.length > 0;
    this.#untold = goesOn ? rest : advice.best;
    [this.#lines, this.#advice] = [lines, advice];
    prefer({ advisorLines: { ...preferences().advisorLines, [this.#preset.name]: lines } });
    clearNotice();
    this.#ship.value = this.#typed.value = "";
    const names = rest.map((cell) => nameOf(this.#preset, cell)).join(", ");
    setText(this.#status, goesOn ? `The rest of the volley: ${names}.` : advice.text);
    fill(this.#fleet, fleetStatus(this.#preset, advice.sea.afloat));
    fill(this.#history, ...lines.map((line) => h("li", {}, line)));
    this.#choose(this.#untold[0]);
  }

  /** @param {Cell | undefined} cell */
  #choose(cell) {
    this.#chosen = cell;
    this.#results.disabled = !cell;
    setText(this.#legend, cell ? `Result at ${nameOf(this.#preset, cell)}` : "No shot is left to fire");
    this.#board.show({ marks: this.#advice?.sea.marks, chances: this.#advice, best: this.#untold, aimed: cell && [cell] });
  }
}
