// Plays a seeded game on the full screen in tmux, and draws what that shows.

import { execFileSync } from "node:child_process";

import { binary, eventually, launchChromium, newFolder } from "../tests/hosts.js";

const [COLUMNS, ROWS, TURNS] = [120, 36, 22];
const home = newFolder();

/** @type {(...args: string[]) => string} */
const tmux = (...args) => execFileSync("tmux", ["-u", "-S", `${home}/tmux`, "-f", "/dev/null", ...args], { encoding: "utf8" });

/** A letter at a time, since tmux takes `F5` for a key. @param {string} line */
const type = (line) => tmux("send-keys", ...line.toLowerCase(), "Enter");

/** Waits until the screen matches. @type {(pattern: RegExp) => Promise<RegExpExecArray>} */
const see = (pattern) => eventually(() => pattern.exec(tmux("capture-pane", "-p")) ?? Promise.reject(new Error(`no ${pattern}`)));

/** The screen as runs of text, each with its style. Full colour needs only these codes. @param {string} screen */
function runsOf(screen) {
  /** @type {Record<string, string>} */
  let style = {};
  return screen.split("\x1b[").map((run, index) => {
    const [, codes = "", text = ""] = (index > 0 && /^([\d;]*)m(.*)/s.exec(run)) || ["", "", run];
    for (const [code, layer, rgb = ""] of codes.matchAll(/([34])8;2;(\d+;\d+;\d+)|\d+/g)) {
      if (layer) style[layer === "3" ? "color" : "background"] = `rgb(${rgb.replaceAll(";", " ")})`;
      else if (code === "0") style = {};
      else Object.assign(style, { 1: { fontWeight: "bold" }, 4: { textDecoration: "underline" }, 9: { textDecoration: "line-through" }, 39: { color: "" }, 49: { background: "" } }[code]);
    }
    return { text, style: { ...style } };
  });
}

const game = [binary, "play", "--rules", "classic", "--opponent", "hard", "--seed", "7"];
tmux("new-session", "-d", "-x", String(COLUMNS), "-y", String(ROWS), "env", `BATTLESHIP_HOME=${home}`, "COLORTERM=truecolor", ...game);
let screen;
try {
  await see(/Carrier/);
  type("random");
  await see(/Your shot/);
  tmux("send-keys", "C-o");
  for (let turn = 0, last = "none"; turn <= TURNS; turn += 1) {
    [, last = ""] = await see(new RegExp(`best shot is (?!${last}\\b)([A-J]\\d+)`));
    if (turn < TURNS) type(last);
  }
  screen = tmux("capture-pane", "-p", "-e", "-N");
} finally {
  tmux("kill-server");
}

const browser = await launchChromium();
const page = await browser.newPage();
await page.setContent(`<pre style="width: ${COLUMNS}ch; background: #10141a; color: #d8dee6; font: 15px/18px 'DejaVu Sans Mono'"></pre>`);
await page.locator("pre").evaluate((pre, runs) => {
  for (const { text, style } of runs) Object.assign(pre.appendChild(Object.assign(document.createElement("span"), { textContent: text })).style, style);
}, runsOf(screen));
await page.locator("pre").screenshot({ path: "../docs/terminal.png" });
await browser.close();
