import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, DESKTOP, follow, holdBack, label, PHONE, press, see, visitor } from "./harness.js";

const results = (page) => page.locator(".history li").allTextContents();
const settled = (page) => page.locator(".status:not(.stale)").waitFor();
const advised = (page) => page.locator(".best").evaluateAll((cells) => cells.map((it) => it.dataset.cell));

async function advisor(device = PHONE, rules) {
  const page = await visitor(device, "/advisor");
  await page.locator(".best").first().waitFor();
  if (rules) await page.getByLabel("Rules").selectOption(rules);
  await settled(page);
  return page;
}

async function mark(page, name, result) {
  await cell(page, name, ".advisor").click();
  await press(page, result);
}

async function writeCellsAs(page, example) {
  await follow(page, "Learn");
  await press(page, "Settings");
  await page.getByRole("radio", { name: example, exact: true }).check();
  await page.keyboard.press("Escape");
  await follow(page, "Advisor");
}

async function tell(page, line) {
  await page.getByLabel("Or type a result").fill(line);
  await page.keyboard.press("Enter");
}

test("the advisor follows taps and typing, explains a slip, and survives a reload", async () => {
  const page = await advisor();
  await mark(page, "A1", "Hit");
  await see(page, "A1 hit");
  await tell(page, "B1 miss");
  await see(page, "What happened at A2?");
  assert.match(await label(page, "A2", ".advisor"), /100%, best shot/);

  await press(page, "Miss");
  await see(page, /no layout/i);
  await tell(page, "z99 miss");
  await see(page, "columns run from A to J");
  for (const rules of ["duel", "classic"]) await page.getByLabel("Rules").selectOption(rules);
  await page.reload();
  await see(page, "B1 miss");
  await press(page, "Undo");
  await page.getByText("B1 miss").waitFor({ state: "detached" });
  await audit(page, "advisor");
  await page.setViewportSize(DESKTOP.viewport);
  await audit(page, "advisor");
});

test("a cell shows the percentage that it was sent, and rounds none itself", async () => {
  const page = await visitor(DESKTOP, "/advisor");
  await page.route("**/advice", async (route) => {
    const json = await (await route.fetch()).json();
    [json.odds[0], json.percents[0]] = [0.225, "22"];
    await route.fulfill({ json });
  });
  await page.reload();
  await page.locator(".best").waitFor();
  assert.equal(await cell(page, "A1", ".advisor").textContent(), "22");
  assert.equal(await label(page, "A1", ".advisor"), "A1, 22%");
});

test("every mark has a shape of its own, water beside a wreck included", async () => {
  const page = await advisor(DESKTOP, "russian");
  for (const line of ["A1 sunk Submarine", "E5 hit", "J9 miss"]) {
    await tell(page, line);
    await page.locator(".history").getByText(line).waitFor();
  }
  const shape = (name) => cell(page, name, ".advisor").locator("path").evaluateAll((paths) => paths.map((it) => it.getAttribute("d")).join());
  assert.equal(new Set(await Promise.all(["A1", "B2", "E5", "J9"].map(shape))).size, 4);
  assert.equal(await label(page, "B2", ".advisor"), "B2, known water");
});

test("a whole paper game under salvo keeps each volley across a reload, Undo and a named sinking", async () => {
  const fleet = { Carrier: "A1 A2 A3 A4 A5", Battleship: "D4 E4 F4 G4", Cruiser: "E6 E7 E8", Submarine: "H9 I9 J9", Destroyer: "C9 C10" };
  const page = await advisor(PHONE, "salvo");
  // By script, since a finger would have to wait out the guard against double taps.
  const push = (name) => page.getByRole("button", { name, exact: true }).evaluate((it) => it.click()).then(() => settled(page));
  const seen = async () => [await advised(page), await results(page), await page.locator(".results legend").textContent(), await page.getByLabel("Shots in a volley").inputValue()];
  const fired = [];
  let [shots, sunk] = [5, 0];
  for (let turn = 0; sunk < 5; turn += 1) {
    if (turn === 2) await page.getByLabel("Shots in a volley").selectOption(String((shots = 4)));
    await settled(page);
    await see(page, "The best volley is");
    let rest = await advised(page);
    assert.equal(rest.length, shots);
    while (rest.length > 0 && sunk < 5) {
      const before = await seen();
      const aim = /at (\w+)\?/.exec(before[2])[1];
      assert.ok(rest.includes(aim) && before[3] === String(shots), before.join());
      assert.deepEqual(before[0], rest);
      fired.push(aim);
      const [ship, cells] = Object.entries(fleet).find(([, own]) => own.split(" ").includes(aim)) ?? [];
      const sinks = cells?.split(" ").every((it) => fired.includes(it));
      const answer = async () => {
        await push(sinks ? "Sunk" : ship ? "Hit" : "Miss");
        if (sinks) await push(ship);
      };
      await answer();
      if (sinks || turn === 0) {
        const after = await seen();
        if (sinks) assert.equal(after[1].at(-1), `${aim} sunk ${ship}`);
        if (sinks || rest.length === 3) await page.reload().then(() => page.locator(".history li").first().waitFor());
        assert.deepEqual(await seen(), after);
        await push("Undo");
        assert.deepEqual(await seen(), before);
        await answer();
      }
      [rest, sunk] = [rest.filter((it) => it !== aim), sunk + Number(sinks === true)];
    }
  }
  await see(page, "The whole fleet is sunk.");
  assert.equal(await page.locator(".advisor .ship").count(), 5);
  await press(page, "Start over");
  await press(page, "Start over");
  await page.locator(".best").nth(4).waitFor();
});

test("a volley that was fired elsewhere than advised ends with its last result", async () => {
  const page = await advisor(DESKTOP, "salvo");
  await page.getByLabel("Shots in a volley").selectOption("2");
  await tell(page, "A1 miss");
  await see(page, "1 more shot of this volley to mark.");
  await tell(page, "A2 miss");
  await see(page, "A2 miss");
  await see(page, "The best volley is");
  assert.equal((await advised(page)).length, 2);
});

test("a board is copied in any order, a mark is changed, and a ship that must have sunk is struck off", async () => {
  const page = await advisor();
  await page.getByLabel("Copy a board as it stands").tap();
  await settled(page);
  await mark(page, "A1", "Sunk");
  await audit(page, "which-ship");
  await press(page, "I was not told");
  await see(page, "No layout of the fleet fits these marks; look at A1");
  await mark(page, "B1", "Miss");
  await see(page, "B1 miss");
  await page.reload();
  await page.locator(".toggle :checked").waitFor();
  await mark(page, "B1", "Hit");
  await see(page, "The marks are taken in no order");
  assert.equal(await page.locator(".fleet .sunk").getAttribute("title"), "Destroyer");

  await press(page, "Clear");
  await page.getByText("B1 hit").waitFor({ state: "detached" });
  await press(page, "Undo");
  await see(page, "B1 hit");
});

test("the results stay on their cells when the viewer changes how cells are written, and a cell is typed as it reads", async () => {
  const page = await advisor(DESKTOP);
  await tell(page, "B7 miss");
  await see(page, "B7 miss");
  await writeCellsAs(page, "G2");
  await see(page, "G2 miss");
  await tell(page, "A3 hit");
  await see(page, "A3 hit");
  await writeCellsAs(page, "(1, 6)");
  for (const line of ["(9, 9) hit", "change (9, 9) miss", "(5,5) miss", "clear (5, 5)", "(0, 8) to (0, 9) sunk"]) await tell(page, line);
  await settled(page);
  await mark(page, "4 4", "Miss");
  await settled(page);
  await writeCellsAs(page, "Б7");
  await see(page, "В1 hit");
  assert.deepEqual(await results(page), ["Б7 miss", "В1 hit", "К10 miss", "А9 hit", "А9 to А10 sunk", "Д5 miss"]);
});

test("results that are told while advice is late are all kept, and the answer does not move a picked cell", async () => {
  const page = await advisor();
  const release = await holdBack(page, "**/advice");
  const names = ["A1", "C2", "E3", "G4", "I5"];
  for (const name of names) await mark(page, name, "Miss");
  await cell(page, "J10", ".advisor").click();
  assert.equal(await page.locator(".pending").count(), names.length);
  release();
  await settled(page);
  assert.deepEqual(await results(page), names.map((name) => `${name} miss`));
  await see(page, "What happened at J10?");
});

test("when advice fails nothing is lost or deleted, and it can be tried again", async () => {
  const page = await advisor();
  await mark(page, "A1", "Miss");
  await see(page, "A1 miss");
  await page.route("**/advice", (route) => route.abort(), { times: 1 });
  await page.reload();
  await see(page, "cannot be reached");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await press(page, "Try again");
  await see(page, "A1 miss");

  await page.route("**/advice", (route) => route.abort(), { times: 1 });
  await mark(page, "B2", "Miss");
  await press(page, "Try again");
  await see(page, "B2 miss");
  assert.equal(await page.locator(".problem").textContent(), "");
});

test("results that still wait for advice outlast a reload, and are not misread in another notation", async () => {
  const page = await advisor();
  const tellWithNoAnswer = async (...names) => {
    await page.route("**/advice", (route) => route.abort());
    for (const name of names) await mark(page, name, "Miss");
    await see(page, "cannot be reached");
    await page.unrouteAll();
  };
  await tellWithNoAnswer("A1", "C2");
  await page.reload();
  await see(page, "C2 miss");
  assert.deepEqual(await results(page), ["A1 miss", "C2 miss"]);

  await tellWithNoAnswer("E3");
  await writeCellsAs(page, "(6, 1)");
  await see(page, "(2, 4) miss");
  assert.deepEqual(await results(page), ["(0, 0) miss", "(1, 2) miss", "(2, 4) miss"]);
});

test("two advisor tabs add to one list, even at the same time", async () => {
  const first = await advisor(DESKTOP);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.locator(".best").waitFor();
  const release = await holdBack(first, "**/advice");
  await mark(first, "A1", "Miss");
  await mark(second, "J10", "Miss");
  await see(second, "J10 miss");
  await first.waitForFunction(() => localStorage.preferences.includes("J10"));
  release();
  for (const page of [first, second]) {
    await see(page, "A1 miss");
    assert.deepEqual(await results(page), ["J10 miss", "A1 miss"]);
  }
});

test("where hits name ships a hit asks which, Undo aims at its cell, and an empty line is no result", async () => {
  const page = await advisor(PHONE, "hasbro");
  await mark(page, "C3", "Hit");
  await press(page, "Submarine");
  await mark(page, "H8", "Miss");
  await page.getByLabel("Or type a result").press("Enter");
  await settled(page);
  assert.deepEqual(await results(page), ["C3 hit Submarine", "H8 miss"]);
  await press(page, "Undo");
  await see(page, "What happened at H8?");
  assert.match(await cell(page, "H8", ".advisor").textContent(), /^\d+$/, "the aim leaves the chance in view");
});

test("storage that is blocked is said at once", async () => {
  const page = await advisor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await mark(page, "A1", "Miss");
  await page.getByText("storage is blocked or full").waitFor();
  await mark(page, "B2", "Miss");
  await settled(page);
  assert.deepEqual(await results(page), ["A1 miss", "B2 miss"]);
});
