// The review, and Learn, which leads to it.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { audit, buttonNamed, cell, DESKTOP, follow, PHONE, press, see, visitor } from "./harness.js";
import { battleship } from "./hosts.js";

const SAMPLE = path.join(import.meta.dirname, "../../tests/records/v1-duel-won.json");
const LONG = path.join(import.meta.dirname, "cases/careless-game.json");

async function visitorWithAGame(device, record = SAMPLE) {
  const page = await visitor(device, "/history#show=backup");
  await page.getByLabel("Import games").setInputFiles(record);
  await see(page, "1 game added.");
  return page;
}

async function reviewOfTheLongGame(device) {
  const page = await visitorWithAGame(device, LONG);
  await follow(page, "Learn");
  await follow(page, "Review it");
  await see(page, "The moments that mattered");
  return page;
}

test("a review opens on its advice and three moments, each drawn with a key, and says what the terminal's does", async () => {
  const [page, printed] = [await reviewOfTheLongGame(PHONE), battleship("review", "--plain", LONG).replace(/\s+/g, " ")];
  const titles = await page.locator(".moments h3").allTextContents();
  assert.equal(new Set(titles.map((title) => title.split(":")[1])).size, 3, String(titles));
  assert.deepEqual(await Promise.all([".best", ".picked", ".board-key .better"].map((part) => page.locator(`.moments ${part}`).count())), [3, 3, 3]);
  const ways = page.locator(".moments > li", { hasText: "ways to fit on" }).first();
  const counts = (await ways.locator(".board-key > span").allTextContents()).join(" ").match(/\d+(?= ways? to fit)/g);
  assert.equal(await ways.locator(".ways path").count(), counts.reduce((sum, count) => sum + Number(count), 0));
  const words = await page.locator(".summing-up p, .moments h3, .moments > li > p").allTextContents();
  await audit(page, "review");

  await press(page, "Every shot");
  await press(page, "Next shot");
  await see(page, "Shot 2 at");
  await audit(page, "review-steps");
  await page.setViewportSize(DESKTOP.viewport);
  await audit(page, "review-steps");
  words.push(...(await page.locator(".lessons p, .review .status").allTextContents()));
  await press(page, "Computer's shots");
  await press(page, "Every shot");
  await see(page, "Computer's fleet takes");
  words.push(...(await page.locator(".lessons p").allTextContents()));
  for (const sentence of words) assert.ok(printed.includes(sentence), sentence);
});

test("Try again starts at the mistake on the screen, takes no known cell for a try, and shows why a wrong one is wrong", async () => {
  const page = await reviewOfTheLongGame(PHONE);
  const moment = page.locator(".moments > li").nth(1);
  const [title, reason] = [await moment.locator("h3").textContent(), await moment.locator("> p").textContent()];
  const [fired, better] = await Promise.all([".picked", ".best"].map((part) => moment.locator(part).getAttribute("data-cell")));
  await moment.getByRole("button", { name: "Try again" }).click();
  await see(page, `The shot went to ${fired}.`);
  assert.deepEqual([await page.locator(".facts strong").textContent(), await page.locator(".course .best").count()], [title.split(":")[0], 0]);
  await page.locator('.course [data-glyph="miss"]').first().tap();
  await see(page, "is known already");
  assert.ok(await buttonNamed(page, "Next").isDisabled());
  await cell(page, fired, ".course").tap();
  await see(page, reason);
  await audit(page, "second-try");
  await cell(page, better, ".course").tap();
  await see(page, `Yes! ${better}`);
  await press(page, "Next");
  await see(page, "Find a better cell.");
  await press(page, "Show me");
  await press(page, "Finish");
  await press(page, "Back to the review");

  await press(page, "Every shot");
  await press(page, "Next mistake");
  await press(page, "Next mistake");
  const shot = await page.getByRole("slider", { name: "Shot" }).inputValue();
  await press(page, "Try again");
  await page.locator(".facts").getByText(`Shot ${shot}`, { exact: true }).waitFor();
});

test("Learn leads a newcomer to the rules and to a game, and a player to the review of their last", async () => {
  const newcomer = await visitor(PHONE, "/learn");
  await see(newcomer, "New to Battleship?");
  await audit(newcomer, "learn-empty");
  await press(newcomer, "How to play");
  await see(newcomer, "Hide your fleet");
  await newcomer.keyboard.press("Escape");
  await follow(newcomer, "Play a game to review");
  await see(newcomer, "Find the fleet");

  const page = await visitorWithAGame(PHONE);
  await follow(page, "Learn");
  await see(page, "Duel against easy");
  await follow(page, "Review it");
  await see(page, "Every shot, and the numbers");
  await follow(page, "Back");
  await see(page, "Your last game");
});

test("Learn and History hold text at twice its size, and nothing shifts as they load", async () => {
  const page = await visitorWithAGame(PHONE);
  await page.addInitScript(() => {
    window.shifts = [];
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries().flatMap(({ sources }) => sources.map(({ node }) => node?.textContent.slice(0, 80))))).observe({ type: "layout-shift" });
  });
  await follow(page, "Learn");
  const review = await page.getByRole("link", { name: "Review it" }).getAttribute("href");
  const screens = [["/learn", ".for-you:not([inert])"], ["/stats", ".habit p"], ["/learn#drill=open-water", ".course"], ["/history", ".past"], [review, ".summing-up"], ["/advisor", ".best"], ["/history#show=backup", ".backup"], ["/rules", ".ship"]];
  for (const [address, ready] of screens) {
    await page.goto(new URL(address, page.url()).href);
    await page.locator(ready).first().waitFor();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    assert.deepEqual([address, await page.evaluate(() => window.shifts)], [address, []]);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await audit(page, `large-${address.replace(/\W/g, "")}`);
  }
});
