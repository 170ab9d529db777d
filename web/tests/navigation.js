// Leaving screens and entering them again, all within one load of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cell, DESKTOP, fire, follow, headline, holdBack, holdBackOne, inMenu, join, logOf } from "./harness.js";
import { newGame, press, resign, see, startGame, testOnEachHost, untilDealt, visitor } from "./harness.js";
import { eventually } from "./hosts.js";

/** Has the page keep count of its sockets, its timers and its listeners on the window and the document. */
function countLeftovers() {
  const [sockets, timers, listeners] = [[], new Set(), new Set()];
  const { setTimeout: start, clearTimeout: stop, setInterval: repeat } = window;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
    }
  };
  window.setTimeout = (act, ms, ...given) => {
    const timer = start(() => (timers.delete(timer), act(...given)), ms);
    return timers.add(timer), timer;
  };
  window.setInterval = (...given) => [...timers.add(repeat(...given))].at(-1);
  window.clearTimeout = window.clearInterval = (timer) => (timers.delete(timer), stop(timer));
  for (const target of [window, document]) {
    const add = target.addEventListener.bind(target);
    target.addEventListener = (type, listener, options) => {
      const entry = { type, signal: options?.signal };
      if (new Error().stack.includes("/assets/")) listeners.add(entry);
      add(type, listener, options);
    };
  }
  window.forgetTimers = () => timers.clear();
  window.leftovers = () => ({
    sockets: sockets.filter(({ readyState }) => readyState <= WebSocket.OPEN).length,
    timers: timers.size,
    listeners: [...listeners].flatMap(({ type, signal }) => (signal?.aborted ? [] : type)).sort(),
  });
}

/** From any screen, by links alone. */
async function toAdvisor(page) {
  await page.locator("h1").waitFor();
  if (await page.locator(".game").count()) await follow(page, "Home");
  await follow(page, "Learn");
  await follow(page, "Advisor");
}

/** Starts on the advisor, and gives a check that the page is there again with nothing more than it had then. */
async function tourist(url) {
  const page = await visitor(DESKTOP, url);
  await page.addInitScript(countLeftovers);
  await page.reload();
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  await toAdvisor(page);
  await page.locator(".best").waitFor();
  // The page's start has timers of its own, which run out.
  await page.evaluate(() => window.forgetTimers());
  const { listeners } = await page.evaluate(() => window.leftovers());
  const assertNothingLeft = async () => {
    await page.locator(".advisor .best").waitFor();
    assert.deepEqual([await page.evaluate(() => window.leftovers()), loads], [{ sockets: 0, timers: 0, listeners }, []]);
  };
  return { page, assertNothingLeft };
}

const untilTitle = (page, title) => eventually(async () => assert.equal(await page.title(), title));

testOnEachHost("a tour of every screen, back and forward again, loads no page and leaves nothing running", async (url) => {
  const { page, assertNothingLeft } = await tourist(url);
  const titles = [await page.title()];
  const stops = [
    [() => follow(page, /^Play$/), "Find the fleet"],
    [() => press(page, "Game").then(() => follow(page, "Make house rules")), "The sea"],
    [() => press(page, "Play by these rules"), "Find the fleet"],
    [() => startGame(page, "shared", "easy").then(() => fire(page, "0 0")).then(() => resign(page)), "gave up"],
    [() => follow(page, "Home"), "Find the fleet"],
    [() => follow(page, "Daily"), "Everyone hunts"],
    [() => follow(page, "History"), "1 finished game"],
    [() => page.locator(".past a").click(), "Every shot, and the numbers"],
    [() => follow(page, /^History$/), "1 finished game"],
    [() => follow(page, "Stats"), "To do better"],
  ];
  for (const [go, words] of stops) {
    await go();
    await see(page, words);
    titles.push(await page.title());
    assert.ok(await page.evaluate(() => document.activeElement.matches("h1")), `the focus is not on the heading over "${words}"`);
  }
  for (const title of titles.slice(0, -1).reverse()) {
    await page.goBack();
    await untilTitle(page, title);
  }
  await assertNothingLeft();
  for (const [, words] of stops) {
    await page.goForward();
    await see(page, words);
  }
  await toAdvisor(page);
  await assertNothingLeft();
});

test("a timed game that is left closes its socket and stops its clock, and Back finds what was missed", async () => {
  const { page: ada, assertNothingLeft } = await tourist();
  await follow(ada, /^Play$/);
  await startGame(ada, "shared", "friend", "Ada", { "Time for each turn": "300" });
  const bo = await join(ada, DESKTOP, "Bo");
  await fire(ada, "0 0");
  await ada.getByRole("timer").waitFor();
  await cell(ada, "5 5").click();
  await see(ada, "not your turn");
  assert.equal(await ada.evaluate(() => window.leftovers().sockets), 1);

  await toAdvisor(ada);
  await assertNothingLeft();
  await see(bo, "Ada is away");
  await fire(bo, "1 1");
  await ada.evaluate(() => history.go(-3));
  await see(ada, "Your turn");
  assert.equal((await logOf(ada)).length, 2);

  await inMenu(ada, "Let others watch");
  const link = await ada.locator("dialog input").inputValue();
  await ada.evaluate((href) => document.body.appendChild(Object.assign(document.createElement("a"), { href })).click(), link);
  await ada.locator(".watching").waitFor();
  await toAdvisor(ada);
  await assertNothingLeft();
});

test("an answer that comes after its screen was left moves nothing and says nothing", async () => {
  const page = await visitor(DESKTOP);
  const release = await holdBack(page, "**/new-game");
  await press(page, "Play");
  await toAdvisor(page);
  await page.locator(".best").waitFor();
  release();
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith("game:")));
  assert.deepEqual([await headline(page), new URL(page.url()).pathname], ["Advisor", "/advisor"]);

  const game = await newGame(DESKTOP, "shared", "easy");
  const { asked } = await holdBackOne(game, "**/hint");
  const [[hint]] = await Promise.all([asked, press(game, "Hint")]);
  await toAdvisor(game);
  await Promise.all([game.waitForEvent("requestfailed"), hint.abort()]);
  await game.locator(".best").waitFor();
  assert.equal(await game.locator("#notice").textContent(), "");
});

test("a result that is on its way when the advisor is left counts once", async () => {
  const page = await visitor(DESKTOP, "/advisor");
  await page.locator(".best").waitFor();
  const release = await holdBack(page, "**/advice");
  await press(page, "Miss");
  await follow(page, "History");
  await page.goBack();
  await see(page, "Sending");
  release();
  await page.locator(".status:not(.stale)").waitFor();
  assert.deepEqual([await page.locator(".history li").allTextContents(), await page.locator(".problem").textContent()], [["E5 miss"], ""]);
});

test("on one device, Back shows no fleet until its owner has the device again", async () => {
  const page = await newGame(DESKTOP, "classic", "partner", "Ada");
  await press(page, "I am Ada");
  await untilDealt(page);
  await follow(page, "Home");
  await page.goBack();
  await see(page, "Pass the device to Ada");
  assert.equal(await page.locator(".board").count(), 0);
});
