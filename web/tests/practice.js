// Lessons, drills, one's own mistakes, the rating and matched.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { audit, buttonNamed, DESKTOP, download, follow, overflow, placeAtRandom, press, resign, see, SMALL_PHONE, startGame, testOnEachHost, untilDealt, untilKept, visitor } from "./harness.js";
import { battleship, hosted, StaticSite } from "./hosts.js";

const sample = (name) => path.join(import.meta.dirname, "../../tests", name);
const CARELESS = path.join(import.meta.dirname, "cases/careless-game.json");

async function importFile(page, file, news) {
  await follow(page, "History");
  await follow(page, "Backup");
  await page.getByLabel("Import games").setInputFiles(file);
  await see(page, news);
}

/** Asks the referee for the answer to the exercise that `open` brings, and picks it. */
async function solve(page, open) {
  const [asked] = await Promise.all([page.waitForResponse("**/api/exercise"), open()]);
  const [{ source, preset }, headers] = [await asked.json(), asked.request().headers()];
  const answer = await page.request.post(`${asked.url()}-answer`, { data: { source, cell: null }, headers: { "battleship-version": headers["battleship-version"] } });
  const [column, row] = (await answer.json()).drawing.better;
  await page.locator('.course [data-verdict=""]').waitFor();
  await page.locator(".course [role=gridcell]").nth(row * preset.width + column).click();
  await see(page, "Yes!");
}

test("a lesson is done offline on a small phone, with nothing to scroll, and stays done", async (t) => {
  const page = await visitor(SMALL_PHONE, (await hosted(t, new StaticSite())).url);
  await untilKept(page);
  await page.context().setOffline(true);
  await follow(page, "Learn");
  await follow(page, "Follow a hit 2 minutes");
  await see(page, "Step 1 of 4");
  assert.deepEqual([await buttonNamed(page, "Next").isDisabled(), await overflow(page)], [true, 0]);
  await audit(page, "lesson");
  await page.locator(".board .marked").first().tap();
  await see(page, "Yes!");
  for (const step of [2, 3, 4]) {
    await press(page, "Next");
    await see(page, `Step ${step} of 4`);
    await press(page, "Show me");
    await page.locator(".course .best").waitFor();
  }
  await press(page, "Finish");
  await see(page, "Lesson done!");
  await follow(page, "Back to Learn");
  await page.reload();
  await page.getByRole("link", { name: "Follow a hit Done" }).waitFor();
});

test("the lesson on hiding refuses a cell that holds a ship, and lays the ship that it shows", async () => {
  const page = await visitor(DESKTOP, "/learn#lesson=hide-well");
  await page.locator(".board [data-ship]").first().press("Enter");
  await see(page, "no room there");
  await press(page, "Show me");
  await see(page, "is well hidden");
  assert.equal(await page.locator(".course .ship").count(), 5);
  await audit(page, "hiding");
});

test("drills go on without end, and only a first answer counts", async () => {
  const page = await visitor(SMALL_PHONE, "/learn");
  await solve(page, () => page.locator(".drills a", { hasText: "Count what is left" }).click());
  await press(page, "Next");
  await see(page, "Easy, 1 right in a row");
  await press(page, "Show me");
  await page.locator(".course .best").tap();
  await see(page, "Yes!");
  await solve(page, () => page.getByLabel("Hard", { exact: true }).click());
  await audit(page, "drill");
  await follow(page, "Back");
  await page.getByRole("link", { name: "Count what is left Easy, 2 solved" }).waitFor();
});

test("a game gives a rating, drills for its habit, and mistakes that come back until they are right", async () => {
  const page = await visitor(DESKTOP);
  await importFile(page, CARELESS, "1 game added.");
  await follow(page, "Learn");
  await see(page, /Your rating is \d+, give or take \d+/);
  await audit(page, "learn");
  const count = Number(/(\d+) from your games/.exec(await page.locator(".for-you").textContent())[1]);
  await follow(page, "Your own mistakes");
  await see(page, "turned or mirrored");
  await press(page, "Show me");
  for (let left = count; left > 0; left -= 1) await solve(page, () => press(page, "Next"));
  await press(page, "Finish");
  await follow(page, "Back to Learn");
  await see(page, "None is waiting");

  const topic = /battleship practice (\S+)/.exec(battleship("review", "--plain", CARELESS))[1];
  await follow(page, "what costs you most");
  assert.equal(new URL(page.url()).hash, `#drill=${topic}`);
});

testOnEachHost("matched plays at the rating, and more gently after a loss", async (url) => {
  const page = await visitor(DESKTOP, url);
  await importFile(page, CARELESS, "1 game added.");
  await follow(page, "Learn");
  const shown = Number(await page.locator(".rating h2 strong").textContent());
  await follow(page, /^Play$/);
  await startGame(page, "classic", "matched");
  const ratings = [];
  for (const round of [0, 1]) {
    await placeAtRandom(page);
    await resign(page);
    await press(page, "Menu");
    ratings[round] = JSON.parse(readFileSync(await download(page, "Save as a file"), "utf8")).seats[1].habits.rating;
    await press(page, "Rematch");
    await untilDealt(page);
  }
  assert.ok(Math.abs(ratings[0] - shown) <= 5 && ratings[1] === ratings[0] - 40, `${shown}: ${ratings}`);
});

test("what is done comes in with a terminal's games, goes out again, and is refused from a newer release", async () => {
  const [page, file] = [await visitor(DESKTOP), sample("exports/practice-1.jsonl")];
  await importFile(page, file, "Your lessons and drills are in.");
  const lastLine = (name) => JSON.parse(readFileSync(name, "utf8").trim().split("\n").at(-1));
  assert.deepEqual(lastLine(await download(page, "Download all")), lastLine(file));
  await page.getByLabel("Import games").setInputFiles({ name: "new.jsonl", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify({ ...lastLine(file), version: 2 })) });
  await see(page, "from a newer release");
  await follow(page, "Learn");
  await page.getByRole("link", { name: "Skip cells Done" }).waitFor();
  await see(page, "Medium, 5 solved");
});
