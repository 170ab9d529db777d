import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { VERSION } from "../js/version.js";
import { audit, DESKTOP, download, fire, follow, holdBack, inMenu, join, newGame, PHONE, placeAtRandom, playOut, press } from "./harness.js";
import { resign, see, startGame, testOnEachHost, untilDealt, visitor } from "./harness.js";
import { battleship, newFolder } from "./hosts.js";

const SAMPLES = path.join(import.meta.dirname, "../../tests/records");
const asFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const rowsOf = (page) => page.locator(".past li").allTextContents();
const untilFiled = (page, round) => page.waitForFunction((mark) => Object.values(localStorage).some((kept) => kept.includes(mark)), `"filed":${round}`);

/** From any screen, a game's too. */
async function goTo(page, ...links) {
  await page.locator(".bar, .places").first().waitFor();
  if (await page.locator(".bar").count()) await follow(page, "Home");
  for (const name of links) await follow(page, new RegExp(`^${name}`));
}

const importFiles = (page, files) => goTo(page, "History", "Backup").then(() => page.getByLabel("Import games").setInputFiles(files));
const downloadAll = (page) => goTo(page, "History", "Backup").then(() => download(page, "Download all"));
const saveAsFile = (page) => press(page, "Menu").then(() => download(page, "Save as a file"));

/** The rows of the history: of the games that can go on, and of the others. */
async function listed(page) {
  await goTo(page, "History");
  return [await page.locator(".resume li").count(), (await rowsOf(page)).length];
}

async function resignToExpert(page) {
  await goTo(page, "Play$");
  await startGame(page, "classic", "expert");
  await placeAtRandom(page);
  await fire(page, "A1");
  await resign(page);
  return JSON.parse(readFileSync(await saveAsFile(page), "utf8"));
}

testOnEachHost("a finished game joins the history, with its picture, its review, its record and the stats", async (url) => {
  const page = await visitor(PHONE, url);
  await follow(page, "History");
  await see(page, "No games yet");
  await follow(page, "Play a game");
  await startGame(page, "classic", "easy");
  await placeAtRandom(page);
  await playOut(page);
  const marks = await page.locator(".target .mark").count();
  await press(page, "Rematch");
  await untilDealt(page);

  await goTo(page, "History");
  await see(page, "1 finished game");
  assert.equal(await page.locator(".past .mark").count(), marks);
  await audit(page, "history");
  await follow(page, "Stats");
  await see(page, "Practise this");
  await see(page, "Where you hide ships under Classic rules, in % of 1 fleet");
  const [, , , , , accuracy] = await page.getByRole("group", { name: "Latest games" }).locator("td").allTextContents();
  await audit(page, "stats");

  await page.goBack();
  await page.locator(".past a").click();
  await see(page, "Every shot, and the numbers");
  assert.ok(battleship("review", "--plain", await saveAsFile(page)).includes(accuracy), accuracy);
  await inMenu(page, "Delete");
  await press(page, "Delete");
  await see(page, "No games yet");
});

test("stats show no figure that is still being worked out, and say what a failure left out", async () => {
  const page = await visitor(PHONE);
  await importFiles(page, path.join(SAMPLES, "v1-duel-won.json"));
  await see(page, "1 game added.");
  await page.route("**/record-scores", (route) => route.abort(), { times: 1 });
  await goTo(page, "History", "Stats");
  await see(page, "Accuracy leaves out 1 game");

  const release = await holdBack(page, "**/record-scores");
  await page.reload();
  await see(page, "1 game to go");
  const [accuracy, results] = [page.locator('td[data-title="Accuracy"]'), page.getByRole("heading", { name: "Results" })];
  await accuracy.getByLabel("Being worked out").waitFor();
  const place = await results.boundingBox();
  release();
  await accuracy.getByText(/\d+%/).waitFor();
  assert.deepEqual([await page.locator(".habit progress, .habit .note").count(), await results.boundingBox()], [0, place]);
});

testOnEachHost("expert studies the history, unless learning is off", async (url) => {
  const page = await visitor(DESKTOP, url);
  const first = await resignToExpert(page);
  await untilFiled(page, 0);
  const second = await resignToExpert(page);
  assert.deepEqual(second.seats[1].habits.fleets, [first.fleets[0]]);

  await goTo(page, "History", "Stats");
  await page.getByLabel("Let Expert study").uncheck();
  assert.deepEqual((await resignToExpert(page)).seats[1].habits.fleets, []);
});

testOnEachHost("the terminal's records are imported, an unfinished one goes on, and the whole history moves to another browser", async (url) => {
  const page = await visitor(DESKTOP, url);
  // The unfinished shared sample is an earlier state of a finished one, so another game is made of it.
  const sample = (name) => readFileSync(path.join(SAMPLES, name), "utf8");
  const shared = JSON.stringify({ ...JSON.parse(sample("v1-shared-unfinished.json")), started: 1 });
  await importFiles(page, readdirSync(SAMPLES).map((name) => asFile(name, name === "v1-shared-unfinished.json" ? shared : sample(name))));
  await see(page, "8 games added.");
  await see(page, "2 unfinished games can go on");

  const won = readFileSync(path.join(SAMPLES, "v1-duel-won.json"), "utf8");
  await importFiles(page, [
    asFile("pretty.json", `\uFEFF${JSON.stringify(JSON.parse(won), null, 2).replaceAll("\n", "\r\n")}`),
    asFile("again.json", readFileSync(path.join(SAMPLES, "v1-shared-unfinished.json"))),
    asFile("cut.json", won.slice(0, 200)),
    asFile("newer.json", won.replace('"version":1', '"version":99')),
    asFile("<b>notes.txt", "Carrier A1 H"),
    asFile("none.jsonl", battleship("export", { env: { ...process.env, BATTLESHIP_HOME: newFolder() } })),
  ]);
  await see(page, "2 games already here.");
  await see(page, "none.jsonl holds no games.");
  assert.deepEqual(await page.locator(".report .problem").allTextContents(), [
    "cut.json: This game is damaged, and cannot be read.",
    "newer.json: This game comes from a newer version of Battleship.",
    "<b>notes.txt: This is not a file of Battleship games.",
  ]);
  await audit(page, "imported");

  const other = await visitor(DESKTOP, page.url());
  await importFiles(other, await downloadAll(page));
  await see(other, "8 games added.");
  await see(other, "2 unfinished games can go on");
  await follow(other, "See your games");
  assert.deepEqual(await listed(page), [2, 8]);
  assert.deepEqual(await rowsOf(other), await rowsOf(page));

  await other.locator(".resume a", { hasText: "Shared" }).click();
  await other.locator(".log li").first().waitFor({ state: "attached" });
  await playOut(other);
});

testOnEachHost("a later state of a game takes the place of an earlier, and an earlier changes nothing", async (url) => {
  const page = await visitor(DESKTOP, url);
  const won = JSON.parse(readFileSync(path.join(SAMPLES, "v1-duel-won.json"), "utf8"));
  const steps = [[3, "can go on", 1, 0], [4, "already here", 1, 0], [1, "can go on", 1, 0], [0, "1 game added.", 0, 1], [1, "already here", 0, 1]];
  for (const [short, news, going, finished] of steps) {
    await importFiles(page, asFile("game.json", JSON.stringify({ ...won, moves: won.moves.slice(0, won.moves.length - short) })));
    await see(page, news);
    assert.deepEqual([short, ...(await listed(page))], [short, going, finished]);
  }
});

testOnEachHost("two states in one file are one game, and a file that has lost its start gives the rest", async (url) => {
  const page = await visitor(DESKTOP, url);
  const won = JSON.parse(readFileSync(path.join(SAMPLES, "v1-duel-won.json"), "utf8"));
  const lines = [JSON.stringify(won).slice(200), JSON.stringify({ ...won, moves: won.moves.slice(0, -3) }), JSON.stringify(won)];
  await importFiles(page, asFile("all.jsonl", lines.join("\n")));
  await see(page, "all.jsonl, line 1:");
  assert.deepEqual((await page.locator(".report p").allTextContents()).slice(0, -1), ["1 game added.", "1 game already here."]);
  assert.deepEqual(await listed(page), [0, 1]);
});

testOnEachHost("an unfinished game goes to a terminal, and comes back from it finished", async (url) => {
  const [page, env] = [await visitor(DESKTOP, url), { ...process.env, BATTLESHIP_HOME: newFolder() }];
  await startGame(page, "classic", "easy");
  await placeAtRandom(page);
  await fire(page, "C7");
  const file = await downloadAll(page);
  const news = battleship("import", file, { env });
  const link = /battleship join (\S+)/.exec(news)?.[1];
  assert.equal(readFileSync(file, "utf8").includes('"fleets"'), !link, "a server's game travels only as a seat");
  assert.match(battleship(...(link ? ["join", link] : ["resume"]), { env, input: "C7\nresign\n" }), /C7 was already fired at[^]*Game over/);

  await importFiles(page, asFile("all.jsonl", battleship("export", { env })));
  await see(page, /added|already here/);
  await follow(page, "History");
  await see(page, "Lost by resignation");
  await page.reload();
  await see(page, "1 finished game");
  await page.getByRole("heading", { name: "Continue" }).waitFor({ state: "hidden" });
});

test("a friend's game travels as a seat, which no other server is given, and ends as yours in the history", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const guest = await join(host, DESKTOP, "Bo");
  await fire(host, "0 0");
  const file = await downloadAll(guest);
  await see(guest, "whoever has it can play for you");
  const seat = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual(Object.keys(seat), ["format", "version", "servers", "game", "token"]);

  const other = await visitor(DESKTOP, "/history#show=backup");
  const input = other.getByLabel("Import games");
  const withServer = (server) => asFile("seat.jsonl", JSON.stringify({ ...seat, servers: [server] }));
  await input.setInputFiles([withServer("https://games.example.org"), withServer("javascript:alert(1)//")]);
  await see(other, "Go on with a game at games.example.org");
  await see(other, "This seat is damaged");
  assert.equal(await other.evaluate((token) => JSON.stringify(localStorage).includes(token), seat.token), false);
  await input.setInputFiles([file, file]);
  await see(other, "1 game already here.");
  await follow(other, "See your games");
  await other.locator(".resume a").click();
  await fire(other, "1 1");
  await resign(host);

  await untilFiled(other, 0);
  await goTo(other, "History");
  assert.match((await rowsOf(other)).join(), /^Shared against Ada won by resignation/);
  await other.locator(".past a").click();
  await press(other, "Every shot");
  await see(other, "Shot 1 at (1, 1)");
  await follow(other, "History");
  await follow(other, "Stats");
  assert.equal(await other.getByRole("group", { name: "Results" }).locator('td[data-title="Won"]').textContent(), "1");
});

testOnEachHost("stats count all of a long history", async (url) => {
  const page = await visitor(DESKTOP, url);
  await importFiles(page, path.join(SAMPLES, "v1-duel-won.json"));
  await follow(page, "See your games");
  await follow(page, /^Duel/);
  await see(page, "Every shot, and the numbers");
  await page.evaluate(async (count) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await answer(indexedDB.open("battleship"))).transaction("history", "readwrite").objectStore("history");
    const [game] = await answer(store.getAll());
    for (let id = 1; id < count; id += 1) store.put({ ...game, id: String(id), record: "", shown: { ...game.shown, summary: { ...game.shown.summary, id: String(id) } } }, String(id));
    await answer(store.count());
  }, 3000);
  await follow(page, "History");
  await follow(page, "Stats");
  await see(page, "3000 games finished.");
  assert.equal(await page.getByRole("group", { name: "Results" }).locator('[data-title="Played"]').last().textContent(), "3000");
});

test("a gzipped request for stats that is damaged, or unpacks to too much, is refused with its cause", async () => {
  const page = await visitor(DESKTOP);
  const refusal = async (data) => (await (await page.request.post(`${page.url()}api/stats`, { data, headers: { "content-encoding": "gzip", "battleship-version": String(VERSION) } })).json()).reason;
  assert.match((await refusal(Buffer.from("this is not gzipped"))).args.cause, /gzip header/);
  assert.match(JSON.stringify(await refusal(gzipSync(" ".repeat(17 * 2 ** 20)))), /too-large.*16384/);
});

test("the browser is asked to keep its storage once there is something to lose, and not before", async () => {
  const page = await visitor(PHONE);
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => (window.asked += 1) > 0;
  });
  const ways = [
    [["Play$"], "Find the fleet", () => startGame(page, "shared", "easy"), "Your turn"],
    [["Daily"], "Streak", () => press(page, /^Play$/).then(() => fire(page, "A1")), "You fire at A1"],
    [["Learn", "Advisor"], "What happened at E5?", () => press(page, "Miss"), "E5 miss"],
    [["History", "Backup"], "Bring games here", () => page.getByLabel("Import games").setInputFiles(path.join(SAMPLES, "v1-duel-won.json")), "1 game added."],
  ];
  for (const [screen, opened, act, done] of ways) {
    await goTo(page, ...screen);
    await page.reload();
    await see(page, opened);
    const before = await page.evaluate(() => window.asked);
    await act();
    await see(page, done);
    assert.deepEqual([screen, before, await page.evaluate(() => window.asked)], [screen, 0, 1]);
  }
});

test("an iPhone's installed page, which starts empty, shows how games follow it from Safari", async () => {
  const asOnIPhone = async (page, isInstalled) => {
    await page.addInitScript((standalone) => void (navigator.standalone = standalone), isInstalled);
    await page.reload();
    return page;
  };
  const safari = await asOnIPhone(await newGame(PHONE, "shared", "friend", "Ada"), false);
  await inMenu(safari, "Play on another device");
  const seat = await safari.locator("dialog input").inputValue();
  await press(safari, "Close");
  await resignToExpert(safari);
  await untilFiled(safari, 0);

  const app = await asOnIPhone(await visitor(PHONE), true);
  await see(app, "Played in Safari before?");
  await audit(app, "installed-home");
  await follow(app, "Bring them here");
  await safari.goto(await app.getByLabel("Link to open in Safari").inputValue());
  await see(safari, "add this page to your Home Screen");
  await audit(app, "installed-history");
  await app.getByLabel("Import games").setInputFiles(await download(safari, "Download all"));
  await see(app, "1 game added.");
  await see(app, "1 unfinished game can go on");
  const paste = async (link) => {
    await app.getByLabel("A link from Safari").fill(link);
    await press(app, "Open");
  };
  await paste("javascript:alert(1)");
  await see(app, "That is not a link to this page.");
  await paste(` ${seat}`);
  await app.getByLabel("Invite link").waitFor();
  await goTo(app);
  await see(app, "Shared against a friend");
  assert.equal(await app.getByText("Played in Safari").count(), 0);
});
