// The review, and Learn, which leads to it.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { audit, DESKTOP, download, follow, logOf, newGame, PHONE, placeAtRandom, playOut, press, see, visitor } from "./harness.js";
import { battleship } from "./hosts.js";

const SAMPLE = path.join(import.meta.dirname, "../../tests/records/v1-duel-won.json");

async function visitorWithAGame(device) {
  const page = await visitor(device, "/history#show=backup");
  await page.getByLabel("Import games").setInputFiles(SAMPLE);
  await see(page, "1 game added.");
  return page;
}

test("a game's review opens at its costliest shot, steps through them all, and says what the terminal's does", async () => {
  const page = await newGame(PHONE, "duel", "normal");
  await placeAtRandom(page);
  await playOut(page);
  const fired = (await logOf(page)).filter((line) => line.startsWith("You"));
  await press(page, "Menu");
  const printed = battleship("review", "--plain", await download(page, "Save as a file")).replace(/\s+/g, " ");

  await press(page, "Review");
  const slider = page.getByRole("slider", { name: "Shot" });
  const shot = Number(await slider.inputValue());
  const costs = await page.locator(".chart .cost").evaluateAll((bars) => bars.map((bar) => Number(bar.getAttribute("height"))));
  assert.deepEqual([costs.length, costs[shot - 1]], [fired.length, Math.max(...costs)]);
  await slider.press("Home");
  await press(page, "Next shot");
  await see(page, "Shot 2 at");
  assert.ok(fired.at(-2).includes(await page.locator(".review .picked").getAttribute("data-cell")));
  await audit(page, "review");
  await page.setViewportSize(DESKTOP.viewport);
  await audit(page, "review");

  const lessons = await page.locator(".lessons p").allTextContents();
  await press(page, "Computer's shots");
  await see(page, "Computer's fleet withstands");
  lessons.push(...(await page.locator(".lessons p").allTextContents()));
  assert.ok(lessons.length >= 8);
  for (const words of lessons) assert.ok(printed.includes(words), words);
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
  await see(page, "Cost of each shot");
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
  const screens = [["/stats", ".habit p"], ["/learn", ".feature"], ["/history", ".past"], [review, ".chart"], ["/advisor", ".best"], ["/history#show=backup", ".backup"], ["/rules", ".ship"]];
  for (const [address, ready] of screens) {
    await page.goto(new URL(address, page.url()).href);
    await page.locator(ready).first().waitFor();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    assert.deepEqual([address, await page.evaluate(() => window.shifts)], [address, []]);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await audit(page, `large-${address.replace(/\W/g, "")}`);
  }
});
