// Slow answers, notices and reloads in a game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cell, DESKTOP, follow, holdBack, invite, join, label, newGame, PHONE } from "./harness.js";
import { placeAtRandom, press, resign, see, stopClock, untilShots, visitor } from "./harness.js";

test("Join and Hint show that they are working", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const friend = await visitor(DESKTOP, await invite(host));
  const solo = await newGame(DESKTOP, "shared", "easy");
  for (const [page, name] of [[friend, "Join"], [solo, "Hint"]]) {
    const release = await holdBack(page, `**/${name.toLowerCase()}`);
    await press(page, name);
    await page.locator("[aria-busy]", { hasText: name }).waitFor();
    release();
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
  }
});

test("a notice goes when its cause does and covers no control, and the cell that was too early can be fired at", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const friend = await join(host, PHONE, "Bo");
  await see(friend, "Ada’s turn");
  await stopClock(friend);
  await cell(friend, "5 5").press("Enter");
  await see(friend, "not your turn");
  const [notice, main] = await Promise.all(["#notice p", ".target .ships"].map((it) => friend.locator(it).boundingBox()));
  assert.ok(notice.y + notice.height < main.y);
  await cell(host, "0 0").click();
  await friend.getByRole("heading", { name: "Your turn" }).waitFor();
  assert.equal(await friend.locator("#notice").textContent(), "");
  await cell(friend, "5 5").press("Enter");
  await untilShots(host, 2);
});

test("a half-aimed volley survives a reload", async () => {
  const page = await newGame(DESKTOP, "salvo", "easy");
  await placeAtRandom(page);
  for (const name of ["A1", "C3"]) await cell(page, name).click();
  await page.reload();
  await see(page, "Pick 3 more");
  assert.equal(await label(page, "C3"), "C3, aimed");
});

test("what is pressed just after Escape, before the browser tells that the dialog has closed, is not lost", async () => {
  const page = await newGame(DESKTOP, "shared", "easy");
  await press(page, "Menu");
  const found = await page.evaluate(async () => {
    const dialog = document.querySelector("dialog");
    const told = new Promise((resolve) => dialog.addEventListener("close", resolve));
    dialog.close();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    const focused = document.activeElement.dataset.cell;
    document.querySelector('[aria-label="Menu"]').click();
    await told;
    return { focused, isOpen: document.querySelector("dialog")?.open };
  });
  assert.deepEqual(found, { focused: "(0, 0)", isOpen: true });
});

test("a game whose record comes after the history has opened moves to the finished games", async () => {
  const page = await newGame(DESKTOP, "shared", "easy");
  const release = await holdBack(page, "**/record");
  await resign(page);
  await follow(page, "Home");
  await follow(page, "History");
  await see(page, "No games yet");
  release();
  await see(page, "1 finished game");
  await page.locator(".resume").waitFor({ state: "detached" });
});
