import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, choose, DESKTOP, follow, holdBackOne, join, label, PHONE } from "./harness.js";
import { placeAtRandom, playOut, press, see, testOnEachHost, untilDealt, visitor } from "./harness.js";
import { battleship } from "./hosts.js";

const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function editor(device, url) {
  const page = await visitor(device, url);
  await press(page, "Game");
  await follow(page, "Make house rules");
  await see(page, "The game most people know");
  return page;
}

testOnEachHost("house rules come from a form, go to another browser by link, and are played to the end", async (url) => {
  const maker = await editor(PHONE, url);
  await maker.getByLabel("Columns").fill("4");
  await maker.getByLabel("Rows").fill("3");
  await see(maker, "A Carrier of size 5 cannot fit");
  assert.equal(await maker.getByLabel("Link to these rules").isVisible(), false);
  await maker.getByLabel("Columns").fill("7");
  await maker.getByLabel("Rows").fill("5");
  await maker.getByLabel("More").nth(1).click();
  await maker.getByLabel("Remove this ship").first().click();
  await press(maker, "Add a ship");
  await maker.keyboard.type("<i>Ялик</i>");
  await maker.getByLabel("A hit earns").click();
  await see(maker, "5 ships each on 7x6. 1 shot a turn, and a hit earns another turn.");
  await maker.locator(".preview .ship").nth(4).waitFor();
  assert.match(await maker.locator(".preview .sketch").getAttribute("style"), /--columns: 7; --rows: 6/);
  await maker.getByRole("radio", { name: "(1, 6)" }).click();
  await press(maker, "How to play");
  await see(maker, "If you hit, you go again!");
  await maker.keyboard.press("Escape");
  await audit(maker, "house-rules");
  await maker.reload();
  assert.equal(await maker.getByLabel("Ship’s name").last().inputValue(), "<i>Ялик</i>");
  await maker.locator(".house section[inert]").waitFor({ state: "detached" });

  const page = await visitor(PHONE, `${await maker.getByLabel("Link to these rules").inputValue()}.`);
  await see(page, "House rules");
  await press(page, "Play");
  await page.getByRole("button", { name: "<i>Ялик</i>" }).waitFor();
  await placeAtRandom(page);
  await cell(page, "6 5").waitFor();
  assert.equal(await page.locator(".target [data-cell]").count(), 42);
  await playOut(page);
  await press(page, "Review");
  await see(page, "Every shot, and the numbers");

  await press(page, "Back");
  await follow(page, "Home");
  await follow(page, "Learn");
  await follow(page, "Advisor");
  await page.getByLabel("Rules").selectOption({ label: "House rules" });
  await page.waitForFunction(() => document.querySelectorAll("[data-cell]").length === 42 && document.querySelector(".best"));
  assert.match(await label(page, "6 5", ".advisor"), /^\(6, 5\), \d+%/);
});

test("rules that cannot be played are told in the form's own words, and outlast a reload", async () => {
  const page = await visitor(PHONE, "/rules#rules=%7B%22width");
  assert.equal(await page.locator(".house .warning").textContent(), "The link to those house rules is damaged, so this starts from Classic.");
  const set = (role, name) => page.getByRole(role, { name }).click();
  const steps = [
    [() => set("radio", "Never").then(() => set("switch", "Wrecks")), "If wrecks are shown, a ship must be named when it sinks."],
    [() => set("radio", "When it sinks").then(() => page.getByLabel("How many").first().fill("20")), "These ships do not all fit."],
    [() => set("radio", "One to share").then(() => set("switch", "A shot for each")), "On a shared board you have no ships of your own"],
    [() => page.getByLabel("Rows").fill("99"), "The sea can have 2 to 26 rows."],
  ];
  for (const [act, words] of steps) await act().then(() => see(page, words));
  await page.reload();
  assert.equal(await page.getByLabel("Rows").inputValue(), "99");
  await press(page, "Play by these rules");
  await page.locator("#notice").getByText("The sea can have").waitFor();
});

test("a rules file opens in UTF-16, and one in a code page is refused rather than garbled", async () => {
  const page = await editor(DESKTOP);
  const rules = (name) => `[[ships]]\r\nname = "${name}"\r\nsize = 2\r\n`;
  for (const [name, bytes] of [
    ["Линкор", Buffer.from(`\uFEFF${rules("Линкор")}`, "utf16le")],
    ["Катер", Buffer.from(`\uFEFF${rules("Катер")}`, "utf16le").swap16()],
  ]) {
    await page.getByLabel("Open a rules file").setInputFiles(asFile("house.toml", bytes));
    await page.waitForFunction((due) => document.querySelector('[aria-label="Ship’s name"]').value === due, name);
  }
  await page.getByLabel("Open a rules file").setInputFiles(asFile("house.toml", Buffer.from(rules("\xca\xe8\xf2"), "latin1")));
  await page.getByText("save it as UTF-8").waitFor();
});

test("a rules file fills the form, a bad one names its line, and a distant friend gets the same rules", async () => {
  const page = await editor(DESKTOP);
  const file = page.getByLabel("Open a rules file");
  await file.setInputFiles(asFile("bad.toml", "width = 8\nhieght = 8\n"));
  await see(page, /Line 2: unknown key `hieght`/);
  const text = battleship("rules", "shared").replace(/width = \d+/, "width = 12").replaceAll("\n", "\r\n");
  await file.setInputFiles(asFile("wide.toml", `\uFEFF${text}`));
  await see(page, "One hidden 12x10 board for points");
  await press(page, "Play by these rules");
  await choose(page, "friend");
  await press(page, "Play");
  const friend = await join(page, PHONE, "Bo");
  await cell(friend, "9 11").waitFor();
});

test("a link with damaged rules says so, and leaves the presets to play", async () => {
  const page = await visitor(DESKTOP, "/#rules=%7B%22width%22%3A7%2C%22sh");
  await see(page, "The house rules cannot be used.");
  await page.locator(".tiles").getByText("Classic").waitFor();
});

test("your own house rules are replaced only when you say so", async () => {
  const linkTo = (side) => `/#${new URLSearchParams({ rules: JSON.stringify({ width: side, height: side, ships: [{ name: "Raft", size: 2, count: 1 }] }) })}`;
  const page = await visitor(PHONE, linkTo(5));
  const open = async (address) => {
    await page.goto("about:blank");
    await page.goto(new URL(address, home).href);
  };
  const home = new URL("/", page.url());
  const cards = async () => {
    await see(page, "Find the fleet");
    await press(page, "Game");
    return (await page.locator("dialog .option", { hasText: /house rules/i }).allTextContents()).map((text) => /^(.*rules).*?(\dx\d)/.exec(text).slice(1).join(" "));
  };
  const playAndComeBack = async () => {
    await press(page, "Play");
    await untilDealt(page);
    await open("/");
  };
  await playAndComeBack();
  assert.deepEqual(await cards(), ["House rules 5x5"]);

  const both = ["House rules 5x5", "Other house rules 7x7"];
  await open(linkTo(7));
  await see(page, "Other house rules");
  await playAndComeBack();
  assert.deepEqual(await cards(), both);
  await audit(page, "home-with-other-rules");

  await follow(page, "Change or share");
  await press(page, "Play by these rules");
  await see(page, "Share these rules");
  await page.locator("dialog").waitFor();
  await audit(page, "replace-house-rules");
  await press(page, "Keep my old rules");
  assert.deepEqual(await cards(), both);

  await open("/rules#rules=classic");
  await press(page, "Play by these rules");
  assert.deepEqual(await cards(), ["House rules 5x5"]);

  await open(linkTo(7).replace("/", "/rules"));
  await press(page, "Play by these rules");
  await press(page, "Replace them");
  assert.deepEqual(await cards(), ["House rules 7x7"]);
});

test("of two presets that are chosen to start from, the later holds whichever is answered first", async () => {
  const page = await editor(DESKTOP);
  await page.locator(".house section[inert]").waitFor({ state: "detached" });
  const { asked, release } = await holdBackOne(page, "**/api/rules");
  await Promise.all([asked, page.getByLabel("Start from").selectOption("sea-battle-9")]);
  await page.getByLabel("Start from").selectOption("sea-battle-8");
  await see(page, "8x8");
  await release();
  assert.equal(await page.getByLabel("Rows").inputValue(), "8");
});
