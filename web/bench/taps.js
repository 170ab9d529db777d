// How soon a tap shows its effect, and how smooth the motion is, with the page's thread slowed. Run `scripts/site` first.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, launchChromium, StaticSite } from "../tests/hosts.js";
import { isKept } from "../tests/in-page.js";
import { median, printTable } from "./figures.js";

const SLOWDOWN = 4;
const ROUNDS = 3;
/** Longer than a double tap, and than any motion that a tap starts. */
const PAUSE_MS = 620;
const CELLS = ["B2", "E5", "H8"];

/** Runs in the page. Marks the next tap, the painting of the first change after it, and that of `outcome`. */
function markNextTap([nth, outcome]) {
  const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
  const markPaint = (name) => afterPaint().then(() => void performance.mark(`${nth} ${name}`));
  window.tapped = new Promise((resolve, reject) => {
    setTimeout(reject, 20_000, new Error(`No ${outcome} has come.`));
    const follow = ({ timeStamp }) => {
      performance.mark(`${nth} start`, { startTime: timeStamp });
      let effect;
      const observer = new MutationObserver(() => {
        effect ??= markPaint("effect");
        if (!document.querySelector(outcome)) return;
        observer.disconnect();
        resolve(markPaint("done"));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    };
    addEventListener("pointerup", follow, { once: true, capture: true });
  });
}

/** Runs in the page. Marks each frame, until the function that it gives is called. */
function markFrames(nth) {
  let next = requestAnimationFrame(function mark() {
    performance.mark(`${nth} frame`);
    next = requestAnimationFrame(mark);
  });
  return () => cancelAnimationFrame(next);
}

/** From the first screen to a review. `tap` takes a name for its row, what to tap, and what the document then comes to hold. */
async function script(page, tap, watch) {
  const button = (name) => `button:has-text("${name}")`;
  const untilMyTurn = () => page.locator(".armed").waitFor();
  await watch("The sea of the first screen", () => sleep(1000));
  await tap("Open a dialog", ".tiles button", "dialog");
  await tap("Choose a level", "dialog [value=expert]", "#dialog:empty");
  for (const place of ["daily", "learn", "history"]) await tap("Go to another place", `nav [href$=${place}]`, "main h1");
  await tap("Go to another place", "nav a", "button.play");
  await tap("Play", "button.play", ".setup .ship");
  await tap("Turn a ship", ".setup [data-ship]", ".setup");
  await tap("Start", button("Start"), ".battle");
  for (const cell of CELLS) {
    await untilMyTurn();
    const target = `.target [data-cell=${cell}]`;
    await tap("Fire", target, `${target}:is([data-glyph=miss], [data-glyph=hit], [data-glyph=wreck])`);
  }
  await untilMyTurn();
  await tap("Hint", button("Hint"), ".target .best");
  await sleep(PAUSE_MS);
  const { x, y } = await middleOf(page, ".target .best");
  await watch("A shot, and the computer's reply", () => page.touchscreen.tap(x, y).then(() => sleep(1400)));
  await tap("Open a dialog", "[aria-label=Menu]", "dialog");
  await tap("Open a dialog", button("Give up"), "dialog .danger");
  await tap("Give up", "dialog .danger", ".ending");
  await watch("The ending", () => sleep(1000));
  await tap("Review", button("Review"), ".summing-up");
}

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Plays the script with a new browser profile. Gives the milliseconds of each tap and each frame, by a `clock` of the trace. */
async function round(rate, clock) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await page.goto(site.url);
  await eventually(async () => assert.ok(await page.evaluate(isKept)));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const [taps, motions] = [[], []];

  async function tap(name, target, outcome) {
    await sleep(PAUSE_MS);
    const { x, y } = await middleOf(page, target);
    await page.evaluate(markNextTap, [taps.push(name) - 1, outcome]);
    await page.touchscreen.tap(x, y);
    await page.evaluate(() => window.tapped);
  }

  async function watch(name, act) {
    const stop = await page.evaluateHandle(markFrames, motions.push(name) - 1);
    await act();
    await stop.evaluate((call) => call());
  }

  await browser.startTracing(page, { categories: ["blink.user_timing"] });
  await script(page, tap, watch);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const times = (mark) => traceEvents.filter(({ name }) => name === mark).map((event) => event[clock] / 1000).sort((a, b) => a - b);
  const until = (nth, mark) => times(`${nth} ${mark}`)[0] - times(`${nth} start`)[0];
  return [
    ...taps.map((name, nth) => ({ name, effect: until(nth, "effect"), done: until(nth, "done") })),
    ...motions.map((name, nth) => ({ name, frames: times(`${nth} frame`).flatMap((time, at, all) => (at > 0 ? time - all[at - 1] : [])) })),
  ];
}

const [site, browser] = await Promise.all([new StaticSite().start(), launchChromium()]);
// Other work on the machine hardly changes a thread's CPU time. But Chromium slows a thread by making it spin.
const unslowed = await round(1, "tts");
const slowed = [];
for (let left = ROUNDS; left > 0; left -= 1) slowed.push(...(await round(SLOWDOWN, "ts")));
await browser.close();
site.stop();

const namesWith = (figure) => [...new Set(unslowed.filter((it) => figure in it).map(({ name }) => name))];
const all = (samples, name, figure) => samples.filter((it) => it.name === name).flatMap((it) => it[figure]);
const ms = (time) => `${time.toFixed(0)} ms`;

printTable(
  ["tap", "shows an effect", "at worst", "is done", `CPU time to the effect, times ${SLOWDOWN}`],
  namesWith("effect").map((name) => {
    const [effects, dones, cpu] = [all(slowed, name, "effect"), all(slowed, name, "done"), all(unslowed, name, "effect")];
    return [name, ...[median(effects), Math.max(...effects), median(dones), SLOWDOWN * median(cpu)].map(ms)];
  }),
);
printTable(
  ["motion", "frames a second", "longest frame", `CPU time of the median frame, times ${SLOWDOWN}`],
  namesWith("frames").map((name) => {
    const [frames, cpu] = [slowed, unslowed].map((samples) => all(samples, name, "frames"));
    return [name, Math.round((1000 * frames.length) / frames.reduce((sum, time) => sum + time)), ms(Math.max(...frames)), ms(SLOWDOWN * median(cpu))];
  }),
);
