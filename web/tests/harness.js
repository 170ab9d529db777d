// A server and a browser for the tests of one file, and the things that a player does.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

import { eventually, hosted, launchChromium, Server, StaticSite } from "./hosts.js";
import { fireUntilTheEnd, isKept } from "./in-page.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** It referees every game, so that a test can delay or lose any answer. */
const server = new Server();
const errors = [];
let browser;

export const killServer = () => server.stop();
export const restartServer = (...options) => server.start("--no-wasm", ...options);

/** Runs a test with each referee: `body` is given the page's address. */
export function testOnEachHost(name, body) {
  test(`${name}: on the server`, () => body(server.url));
  test(`${name}: on the static site`, async (t) => body((await hosted(t, new StaticSite())).url));
}

before(async () => {
  [browser] = await Promise.all([launchChromium(), restartServer()]);
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});

after(async () => {
  await browser?.close();
  await killServer();
});

/** Someone with a browser of their own, which lacks what browsers withhold on plain HTTP. */
export async function visitor(device, address = "/") {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(12_000);
  await context.addInitScript(() => {
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
    addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective)));
  });
  context.on("weberror", (error) => errors.push(error.error().stack));
  const page = await context.newPage();
  await page.goto(new URL(address, server.url).href);
  return page;
}

/** From the page's next load on. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
}

/** Holds back the answers at `address` until the function that it gives is called. */
export async function holdBack(page, address) {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  await page.route(address, async (route) => route.fulfill({ response: await promise.then(() => route.fetch()) }));
  return resolve;
}

const lastClicks = new WeakMap();

/** Clicks, but not so soon after a click on the same spot that it would be a double tap. */
export async function clickAnew(page, control) {
  await control.scrollIntoViewIfNeeded();
  const [box, last] = [await control.boundingBox(), lastClicks.get(page)];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (last && Math.hypot(x - last.x, y - last.y) < 40) await sleep(Math.max(0, last.time + 650 - Date.now()));
  await control.click();
  lastClicks.set(page, { x, y, time: Date.now() });
}

/** The last button whose name starts so, or matches. */
export const buttonNamed = (page, name) => page.getByRole("button", { name: name instanceof RegExp ? name : new RegExp(`^${name.replace(/[^\w ]/g, "\\$&")}`) }).last();
export const press = (page, name) => clickAnew(page, buttonNamed(page, name));

/** Presses an item of a game's menu. */
export async function inMenu(page, name) {
  await press(page, "Menu");
  await press(page, name);
}

const PEOPLE = ["friend", "partner"];

/** On the first screen, chooses an opponent or a preset. For a person, `answers` are what to fill in, by label. */
export async function choose(page, value, answers = {}) {
  await clickAnew(page, page.locator(".tiles button").nth([...PEOPLE, "easy", "normal", "hard", "expert"].includes(value) ? 0 : 1));
  const option = page.locator(`dialog [value="${value}"]`);
  if (!(await option.isVisible())) await clickAnew(page, page.getByText("More games"));
  await clickAnew(page, option);
  if (!PEOPLE.includes(value)) return;
  for (const [name, answer] of Object.entries(answers)) await page.getByLabel(name)[name.startsWith("Time") ? "selectOption" : "fill"](answer);
  await page.locator("dialog input").first().press("Enter");
}

export const follow = (page, name) => clickAnew(page, page.getByRole("link", { name })).then(() => page.locator(".loading").waitFor({ state: "detached" }));
export const see = (page, text) => page.locator("main, dialog, #toasts").getByText(text).first().waitFor();
/** A numbered cell may be given as it is typed: `2 4`. */
export const cell = (page, name, board = ".target") => page.locator(`${board} [data-cell="${name.replace(/^(\d+) (\d+)$/, "($1, $2)")}"]`);
export const label = (page, ...where) => cell(page, ...where).getAttribute("aria-label");
export const headline = (page) => page.locator("h1").textContent();
export const logOf = (page) => page.locator(".log li").allTextContents();
export const enlarge = (page) => page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
/** How far the page can be scrolled. */
export const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
export const isInView = (part) =>
  part.first().evaluate((it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  });
export const untilKept = (page) => eventually(async () => assert.ok(await page.evaluate(isKept)));
export const untilShots = (page, count) => page.locator(".log li").nth(count - 1).waitFor({ state: "attached" });

export async function newGame(device, rules, opponent, name, address) {
  const page = await visitor(device, address);
  await startGame(page, rules, opponent, name);
  return page;
}

/** Starts a game under house rules, by default against `normal`. */
export async function withRules(device, rules, opponent, answers) {
  const page = await visitor(device, `/#${new URLSearchParams({ rules: JSON.stringify(rules) })}`);
  if (opponent) await choose(page, opponent, answers);
  await press(page, "Play");
  return page;
}

export async function startGame(page, rules, opponent, name, answers = {}) {
  if (rules !== (await page.locator(".tiles strong").last().textContent()).toLowerCase()) await choose(page, rules);
  await choose(page, opponent, { ...(name && { "Your name": name }), ...answers });
  await press(page, "Play");
  await page.waitForURL(/[/=]g\//);
}

/** Presses a button, and gives the path of the file that comes. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return file.path();
}

export async function anotherTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  return tab;
}

/** Its field is there before the link has come. */
export async function invite(host) {
  const field = host.getByLabel("Invite link");
  await eventually(async () => assert.ok(await field.inputValue()));
  return field.inputValue();
}

export async function join(host, device, name) {
  const page = await visitor(device, await invite(host));
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

export const untilDealt = (page) => page.locator(".setup [data-ship]").first().waitFor();

export async function placeAtRandom(page) {
  await untilDealt(page);
  await press(page, "Start");
}

/** Takes the dealt fleet off the board, and puts ships down in turn. */
export async function placeByHand(page, ...cells) {
  await untilDealt(page);
  await press(page, "Clear");
  await place(page, ...cells);
}

export async function place(page, ...cells) {
  for (const name of cells) await cell(page, name, ".setup").click();
}

export async function fire(page, name) {
  await cell(page, name).waitFor();
  const shots = await page.locator(".log li").count();
  await clickAnew(page, cell(page, name));
  await untilShots(page, shots + 1);
}

export async function resign(page) {
  await page.locator(".battle").waitFor();
  await inMenu(page, "Give up");
  await press(page, "Give up");
  await see(page, "gave up.");
}

export const playOut = (page) => page.evaluate(fireUntilTheEnd);

/** Checks the screen with axe-core in both themes, and saves pictures of it if SCREENSHOTS names a folder. */
export async function audit(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { width } = page.viewportSize();
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}-${colorScheme}.png`, fullPage: true });
    }
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const { violations } = await page.evaluate((options) => window.axe.run(options), { resultTypes: ["violations"], ...only });
    assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${name} is too wide`);
  }
}
