// What the page of an earlier release stored. The files in stored/ were made by it, and are never edited.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

import { AUCKLAND, begin, dayOf, fireAt, FLEETS, howDayWent, importFile, openDaily, tallies } from "./daily.js";
import { DESKTOP, fire, follow, see, testOnEachHost, untilShots, visitor } from "./harness.js";

const OLD_EXPORT = path.join(import.meta.dirname, "../../tests/exports/c7d3257.jsonl");

/** Two days solved, the second past midnight. One left after two shots, and the 25th in progress. */
async function returningVisitor(url) {
  const page = await visitor({ ...DESKTOP, ...AUCKLAND }, url);
  await see(page, "Find the fleet");
  const hasServer = await page.evaluate(() => document.documentElement.dataset.server === "true");
  const stored = JSON.parse(readFileSync(path.join(import.meta.dirname, `stored/c7d3257-${hasServer ? "server" : "site"}.json`), "utf8"));
  await page.evaluate(async ({ localStorage: keys, ...stores }) => {
    Object.assign(localStorage, keys);
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("battleship"));
    for (const [name, values] of Object.entries(stores)) {
      const transaction = database.transaction(name, "readwrite");
      for (const [key, value] of Object.entries(values)) transaction.objectStore(name).put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }
  }, stored);
  await page.clock.setFixedTime("2026-12-25T12:00+13:00");
  await page.reload();
  return { page, hasServer };
}

testOnEachHost("all that c7d3257 stored opens, with its streak and its daily game in progress", async (url) => {
  const { page, hasServer } = await returningVisitor(url);
  await openDaily(page, "2026-12-25T12:00+13:00");
  assert.deepEqual(await tallies(page), ["2", "2", "12:00:00"]);
  assert.equal(await howDayWent(page, "2026-12-20"), "not finished");
  await untilShots(await begin(page, "Go on"), 3);
  await fireAt(page, FLEETS[1]);
  await see(page, "3-day streak");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("daily:"))), []);

  await follow(await openDaily(page), "History");
  await see(page, "4 finished games");
  await importFile(page, OLD_EXPORT);
  await see(page, hasServer ? "2 games already here." : "3 games already here.");
  await dayOf(await openDaily(page), "2026-12-20").click();
  await untilShots(await begin(page, "Go on"), 2);
  if (hasServer) return;
  await follow(await openDaily(page), "History");
  await follow(page, "Classic against normal");
  await untilShots(page, 2);
  await fire(page, "B1");
});

testOnEachHost("old daily games are neither lost nor doubled if their move to the history is cut short", async (url) => {
  const { page } = await returningVisitor(url);
  const oldDailies = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("daily:")).sort());
  const rows = async () => {
    await see(page, "Backup");
    return page.locator(".past li").allTextContents();
  };
  const old = await oldDailies();
  assert.ok(old.length > 0);

  // Before the records are stored.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await follow(page, "History");
  const games = await rows();
  assert.deepEqual(await oldDailies(), old);
  await page.reload();
  assert.deepEqual([await rows(), await oldDailies()], [games, []]);

  // After that, and before the keys go.
  await page.evaluate((keys) => keys.forEach(([key, value]) => localStorage.setItem(key, value)), old);
  await page.reload();
  assert.deepEqual([await rows(), await oldDailies()], [games, []]);
});

testOnEachHost("the file that c7d3257 downloaded brings its streak", async (url) => {
  const page = await visitor({ ...DESKTOP, timezoneId: "America/Los_Angeles" }, url);
  await importFile(page, OLD_EXPORT);
  await see(page, "3 games added.");
  await openDaily(page, "2026-12-25T12:00-08:00");
  assert.deepEqual(await tallies(page), ["2", "2", "12:00:00"]);
});
