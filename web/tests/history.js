import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { audit, DESKTOP, download, fire, follow, PHONE, placeAtRandom, playOut, press, resign, see, startGame } from "./harness.js";
import { testOnEachHost, visitor } from "./harness.js";
import { battleship } from "./hosts.js";

const SAMPLES = path.join(import.meta.dirname, "../../tests/records");
const asFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const rowsOf = (page) => page.locator(".past li").allTextContents();
const untilFiled = (page, round) => page.waitForFunction((mark) => Object.values(localStorage).some((kept) => kept.includes(mark)), `"filed":${round}`);

async function resignToExpert(page) {
  await follow(page, "New game");
  await startGame(page, "classic", "expert");
  await placeAtRandom(page);
  await fire(page, "A1");
  await resign(page);
  return JSON.parse(readFileSync(await download(page, "Download record"), "utf8"));
}

testOnEachHost("a finished game joins the history, with its review, its record and the stats", async (url) => {
  const page = await visitor(PHONE, url);
  await follow(page, "History");
  await see(page, "No games yet");
  await follow(page, "New game");
  await startGame(page, "classic", "easy");
  await placeAtRandom(page);
  await playOut(page);
  await press(page, "Rematch");
  await see(page, "Place your fleet");

  await follow(page, "History");
  await see(page, "1 finished game");
  await audit(page, "history");
  await follow(page, "Stats");
  await see(page, "Costliest habit");
  await see(page, "Where you hide ships under classic rules, in % of 1 fleet");
  const [, , , , , accuracy] = await page.getByRole("group", { name: "Latest games" }).locator("td").allTextContents();
  await audit(page, "stats");

  await page.goBack();
  await page.locator(".past a").click();
  await see(page, "Cost of each shot");
  await audit(page, "past-game");
  assert.ok(battleship("review", "--plain", await download(page, "Download record")).includes(accuracy), accuracy);
  await press(page, "Delete");
  await press(page, "Delete");
  await see(page, "No games yet");
});

testOnEachHost("expert studies the history, unless learning is off", async (url) => {
  const page = await visitor(DESKTOP, url);
  const first = await resignToExpert(page);
  await untilFiled(page, 0);
  const second = await resignToExpert(page);
  assert.deepEqual(second.seats[1].habits.fleets, [first.fleets[0]]);

  await follow(page, "History");
  await follow(page, "Stats");
  await page.getByLabel("Let expert study").uncheck();
  assert.deepEqual((await resignToExpert(page)).seats[1].habits.fleets, []);
});

testOnEachHost("the terminal's records are imported, an unfinished one goes on, and the whole history moves to another browser", async (url) => {
  const page = await visitor(DESKTOP, url);
  await follow(page, "History");
  const input = page.getByLabel("Import records");
  await input.setInputFiles(readdirSync(SAMPLES).map((name) => path.join(SAMPLES, name)));
  await see(page, "6 games added.");
  await see(page, "2 unfinished games can go on");

  const won = readFileSync(path.join(SAMPLES, "v1-duel-won.json"), "utf8");
  await input.setInputFiles([
    asFile("pretty.json", `\uFEFF${JSON.stringify(JSON.parse(won), null, 2).replaceAll("\n", "\r\n")}`),
    asFile("again.json", readFileSync(path.join(SAMPLES, "v1-shared-unfinished.json"))),
    asFile("cut.json", won.slice(0, 200)),
    asFile("newer.json", won.replace('"version":1', '"version":99')),
    asFile("<b>notes.txt", "Carrier A1 H"),
  ]);
  await see(page, "2 games already here.");
  for (const words of ["cut.json: The record is damaged", "newer.json: The record has format version 99", "<b>notes.txt: This is not a Battleship record"]) await see(page, words);
  await audit(page, "imported");

  const other = await visitor(DESKTOP, page.url());
  await other.getByLabel("Import records").setInputFiles(await download(page, "Download all"));
  await see(other, "6 games added.");
  assert.deepEqual(await rowsOf(other), await rowsOf(page));

  await page.locator(".resume a", { hasText: "Shared" }).click();
  await page.locator(".log li").first().waitFor();
  await playOut(page);
});
