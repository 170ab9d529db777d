// The time of the page's referee against the native one's, on the same calls. Run `scripts/site` first.
// Any arguments name the presets.

import { execFileSync } from "node:child_process";

import { VERSION } from "../js/version.js";
import { launchChromium, StaticSite } from "../tests/hosts.js";

const GAMES = 10;
const RUNS = 3;

/**
 * Plays by hints against `expert` and reviews each game. It runs in the page, and gives every call.
 * @param {{engine: string, rules: string, games: number, version: number}} job
 */
async function transcript({ engine, rules, games, version }) {
  const { default: load, Referee } = await import(engine);
  await load();
  const [referee, calls] = [new Referee(), []];
  let room, cursor;
  /** @type {(kind: string, name: string, body?: object) => any} */
  const ask = (kind, name, body) => {
    const random = calls.length.toString(16).padStart(64, "0");
    const call = JSON.stringify({ version, random, now: 0, room, cursor, name, body: JSON.stringify(body ?? null) });
    const reply = JSON.parse(referee.answer(call));
    calls.push({ kind, call });
    [room, cursor] = [reply.room ?? room, reply.state?.cursor ?? cursor];
    return reply;
  };
  const move = (/** @type {object} */ action) => ask("moves", "move", { round: 0, action });
  for (let game = 0; game < games; game += 1) {
    [room, cursor] = [];
    ask("moves", "new-game", { rules, level: "expert" });
    let reply = move({ place: ask("moves", "fleet", { rules, ships: [] }).answer });
    while (!reply.state.game?.end) {
      if (reply.awaitsStep) reply = ask("expert", "step");
      else reply = move({ fire: { after: reply.state.game.shots, volley: ask("hints", "hint").answer.best } });
    }
    ask("reviews", "review");
  }
  return calls;
}

/** Runs in the page. @param {{engine: string, calls: string[]}} job */
async function timedInBrowser({ engine, calls }) {
  const referee = new (await import(engine)).Referee();
  return calls.map((call) => {
    const start = performance.now();
    const reply = referee.answer(call);
    return { ms: performance.now() - start, reply };
  });
}

/** @param {string[]} calls */
function timedNatively(calls) {
  const command = ["run", "--quiet", "--release", "--package", "battleship-session", "--example", "referee"];
  const lines = execFileSync("cargo", command, { input: calls.join("\n"), encoding: "utf8", maxBuffer: Infinity }).trimEnd().split("\n");
  return lines.map((line) => ({ ms: parseFloat(line), reply: line.slice(line.indexOf(" ") + 1) }));
}

const site = await new StaticSite().start();
const browser = await launchChromium();
// The page's policy keeps WebAssembly off its thread, which is where this times it.
const page = await browser.newPage({ bypassCSP: true, serviceWorkers: "block" });
await page.goto(site.url);
const engine = await page.evaluate(() => new URL("../engine/battleship.js", document.querySelector("[type=module]").src).href);

for (const rules of process.argv.length > 2 ? process.argv.slice(2) : ["classic", "russian", "salvo"]) {
  const made = await page.evaluate(transcript, { engine, rules, games: GAMES, version: VERSION });
  const [calls, wasm, native] = [made.map(({ call }) => call), [], []];
  for (let run = 0; run < RUNS; run += 1) {
    wasm.push(await page.evaluate(timedInBrowser, { engine, calls }));
    native.push(timedNatively(calls));
  }
  const differing = made.filter((_, index) => wasm[0][index].reply !== native[0][index].reply).map(({ kind }) => kind);
  console.log(`\n${rules}: ${GAMES} games, the best of ${RUNS} runs; ${differing.length} of ${calls.length} replies differ`, ...new Set(differing));
  for (const kind of ["expert", "hints", "reviews", "moves", "all"]) {
    const total = (/** @type {{ms: number}[]} */ run) => run.reduce((sum, { ms }, index) => sum + ([made[index].kind, "all"].includes(kind) ? ms : 0), 0);
    const [ours, theirs] = [wasm, native].map((runs) => Math.min(...runs.map(total)) / GAMES);
    console.log(`  ${kind.padEnd(8)} ${ours.toFixed(1)} ms a game, native ${theirs.toFixed(1)}: ${(ours / theirs).toFixed(2)}x`);
  }
}
await browser.close();
site.stop();
