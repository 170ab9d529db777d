// Friends who are not there together: other devices, lost connections, days, and onlookers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { anotherTab, audit, cell, DESKTOP, fire, follow, headline, holdBackOne, inMenu, join, killServer, label } from "./harness.js";
import { logOf, newGame, PHONE, placeAtRandom, placeByHand, press, resign, restartServer, see, untilShots, visitor } from "./harness.js";

async function friends(rules = "shared") {
  const ada = await newGame(DESKTOP, rules, "friend", "Ada");
  const bo = await join(ada, PHONE, "Bo");
  await see(ada, /Your turn|Bo is placing/);
  return [ada, bo];
}

async function askForNotifications(page) {
  await press(page, "Menu");
  await page.getByLabel("Notify me").click();
  await page.getByRole("switch", { name: "Notify me", checked: true }).waitFor();
  await press(page, "Close");
}

async function linkFrom(page, name) {
  await inMenu(page, name);
  const link = await page.locator("dialog input").inputValue();
  await audit(page, name.replaceAll(" ", "-"));
  await press(page, "Close");
  return link;
}

test("a player's own link brings a seat to another device, but not over the other player's", async () => {
  const [ada, bo] = await friends();
  const link = await linkFrom(ada, "Play on another device");
  const phone = await visitor(PHONE, link);
  await audit(phone, "seat-link");
  await press(phone, "Go on as Ada");
  await fire(phone, "3 3");
  await see(ada, "You fire at (3, 3)");
  assert.ok(!phone.url().includes("seat"));
  await see(await anotherTab(bo, link), "Bo plays that game in this browser");
  await see(await visitor(PHONE, link.slice(0, -9)), "check that all of it was copied");
});

/** Keeps the moves of a page's later sockets from the server, for as long as `isCut` says. */
function dropMovesWhile(page, isCut) {
  return page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (isCut() && message.includes('"move"')) || server.send(message));
  });
}

test("a shot fired with no connection is marked, and outlasts a reload and a state that comes first", async () => {
  const [ada, bo] = await friends();
  let isCut = false;
  await dropMovesWhile(ada, () => isCut);
  await ada.reload();
  await see(ada, "Your turn");
  isCut = true;
  await cell(ada, "4 5").click();
  await press(bo, "Say");
  await press(bo, "Good luck!");
  await see(ada, "Bo says: Good luck!");
  assert.equal(await label(ada, "4 5"), "(4, 5), aimed");
  await ada.reload();
  await see(ada, "Your turn");
  assert.equal(await label(ada, "4 5"), "(4, 5), aimed");
  isCut = false;
  await ada.reload();
  await see(bo, "Ada fires at (4, 5)");
  await ada.waitForFunction(() => !localStorage[`game:${location.pathname.slice(3)}`].includes("pending"));
});

test("a phrase that is said as the line dies arrives once, whether it or only its answer was lost", async () => {
  const [ada, bo] = await friends();
  let lost = null;
  await ada.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const loses = message.includes('"say"') && lost;
      if (loses === "answer") server.onMessage(() => {});
      if (loses !== "phrase") server.send(message);
    });
  });
  await ada.reload();
  const heard = [];
  bo.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => {
    heard.push(...(JSON.parse(payload).events ?? []).flatMap(({ phrase }) => phrase ?? []));
  }));
  await bo.reload();
  await see(bo, "Ada’s turn");

  const reconnect = () => ada.evaluate(() => dispatchEvent(new Event("online")));
  const mishaps = [["Hello!", "phrase", reconnect], ["Good luck!", "answer", reconnect], ["Good shot!", "phrase", () => ada.reload()], ["Thanks!", null, () => {}]];
  for (const [text, loses, recover] of mishaps) {
    lost = loses;
    await press(ada, "Say");
    await press(ada, text);
    await (loses === "answer" ? see(bo, `Ada says: ${text}`) : ada.evaluate(() => fetch("/healthz")));
    lost = null;
    await recover();
    await Promise.all([see(ada, `You say: ${text}`), see(bo, `Ada says: ${text}`)]);
  }
  assert.deepEqual(heard, ["hello", "good-luck", "good-shot", "thanks"]);
});

test("the first screen says that a move is not sent, and opening the game sends it", async () => {
  const [ada, bo] = await friends();
  let isCut = true;
  await dropMovesWhile(ada, () => isCut);
  await ada.reload();
  await cell(ada, "4 5").click();
  await follow(ada, "Home");
  isCut = false;
  await follow(ada, "Your move is not sent yet. Open the game to send it.");
  await see(bo, "Ada fires at (4, 5)");
});

test("a rematch that is called off leaves the game before it on the screen and in the list", async () => {
  const [ada, bo] = await friends("duel");
  for (const page of [ada, bo]) await placeAtRandom(page);
  await see(ada, "Your turn");
  await resign(ada);
  await press(ada, "Rematch");
  await press(bo, "Accept");
  await see(ada, "Place your fleet");
  await inMenu(ada, "Leave");
  await press(ada, "Leave");
  await see(ada, "You called the game off.");
  await see(bo, "Ada left before the first shot.");
  await audit(bo, "called-off");
  await follow(bo, "Start a new game");
  await follow(bo, "Duel against Ada Rematch called off");
  await follow(bo, "The game before");
  await see(bo, "by resignation");
});

test("a tab that wakes keeps its old socket until the new one is heard", async () => {
  const [ada] = await friends();
  await ada.addInitScript(() => {
    window.events = [];
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("message", () => window.events.push("heard"), { once: true });
        window.events.push("opened");
      }
      close() {
        window.events.push("closed");
        super.close();
      }
    };
  });
  await ada.reload();
  await see(ada, "Your turn");
  await ada.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ada.waitForFunction(() => window.events.includes("closed"));
  assert.deepEqual(await ada.evaluate(() => window.events), ["opened", "heard", "opened", "heard", "closed"]);
});

test("a friend who is away is waited for, and once that has been long the game can be claimed", async () => {
  const [ada, bo] = await friends();
  await fire(ada, "0 0");
  await bo.close();
  await see(ada, "you may claim the game in 3 days");
  assert.ok(await ada.getByRole("button", { name: "Claim" }).isHidden());
  await killServer();
  await restartServer("--claim-after", "5s");
  await ada.getByRole("button", { name: "Claim" }).waitFor({ timeout: 60_000 });
  await audit(ada, "claim");
  await see(ada, "Bo has not moved for a long time");
  const slow = await bo.context().newPage();
  await slow.goto(ada.url());
  await see(slow, "so Ada may claim the game");
  await press(ada, "Claim");
  await see(ada, "Bo was away for too long.");
});

test("the first screen lists whose turn it is, offers and finished games, and a rematch keeps the game before", async () => {
  const [ada, bo] = await friends();
  await see(bo, "Ada’s turn");
  await follow(bo, "Home");
  await press(bo, "Your games");
  const listed = async (section, words) => {
    await bo.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await bo.locator("dialog .resume", { hasText: section }).getByRole("link", { name: `Shared against Ada ${words}` }).waitFor();
  };
  await listed("Continue", "Ada’s turn");
  await fire(ada, "0 0");
  await listed("Continue", "Your turn");
  assert.equal(await bo.title(), "(1) Your turn · Battleship");
  await audit(bo, "home-games");
  await resign(ada);
  await press(ada, "Rematch");
  await see(ada, "Bo will see your offer later");
  await listed("Continue", "Ada offers a rematch");
  await press(ada, "Take the offer back");
  await ada.getByRole("button", { name: "Rematch" }).waitFor();
  await listed("Finished", "You won");

  const link = await linkFrom(ada, "Play on another device");
  await press(ada, "Rematch");
  await bo.locator("dialog").getByRole("link", { name: "Shared against Ada" }).click();
  await press(bo, "Accept");
  await see(bo, "Your turn");
  const phone = await visitor(PHONE, link);
  await press(phone, "Go on as Ada");
  await see(phone, "Bo’s turn");
  await phone.waitForFunction(() => localStorage[`game:${location.pathname.slice(3)}`].includes("filedAs"));
  await press(phone, "Menu");
  await follow(phone, "The game before");
  await see(phone, "lost by resignation");
});

test("a late answer about the games does not take the place of a later one", async () => {
  const [ada, bo] = await friends();
  const { asked, release } = await holdBackOne(bo, "**/standings");
  await Promise.all([asked, follow(bo, "Home")]);
  await fire(ada, "0 0");
  await bo.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await see(bo, "Your turn");
  await release();
  assert.equal(await bo.title(), "(1) Your turn · Battleship");
});

test("a player who has asked is notified of their turn, once, and only while they are elsewhere", async () => {
  const [ada, bo] = await friends();
  await bo.addInitScript(() => {
    window.calls = [];
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title, { body }) {
        window.calls.push([title, body]);
      }
    };
  });
  await bo.reload();
  await askForNotifications(bo);
  await fire(ada, "0 0");
  await see(bo, "Your turn");
  await fire(bo, "0 1");
  await bo.evaluate(() => void (document.hasFocus = () => false));
  await see(ada, "Your turn");
  await fire(ada, "0 2");
  await press(ada, "Say");
  await press(ada, "Thanks!");
  await see(bo, "Ada says: Thanks!");
  assert.deepEqual([await bo.title(), await bo.evaluate(() => window.calls)], ["Your turn · Battleship", [["Your turn", "Shared against Ada"]]]);
});

test("on Android, where only a service worker may notify, each turn alerts anew", async () => {
  const [ada, bo] = await friends();
  await bo.addInitScript(() => {
    window.calls = [];
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor() {
        throw new TypeError("Illegal constructor.");
      }
    };
    ServiceWorkerRegistration.prototype.showNotification = async function (title, { renotify }) {
      window.calls.push([title, renotify, Boolean(this.active)]);
    };
  });
  await bo.reload();
  await askForNotifications(bo);
  for (const turn of [1, 2]) {
    await fire(ada, `${turn} 0`);
    await bo.waitForFunction((count) => window.calls.length === count, turn);
    await fire(bo, `${turn} 5`);
    await see(ada, "Your turn");
  }
  assert.deepEqual(await bo.evaluate(() => window.calls), [["Your turn", true, true], ["Your turn", true, true]]);
});

test("an onlooker sees every shot and no ship until the end, and has no move to make", async () => {
  const [ada, bo] = await friends("duel");
  const onlooker = await visitor(DESKTOP, await linkFrom(bo, "Let others watch"));
  await see(onlooker, "Placing ships");
  for (const page of [ada, bo]) {
    await placeByHand(page, "0 0", "0 1", "0 2", "0 3");
    await press(page, "Start");
  }
  for (const name of ["0 0", "9 9"]) await fire(ada, name);
  await untilShots(onlooker, 2);
  assert.deepEqual([await headline(onlooker), await logOf(onlooker)], ["Bo’s turn", ["Ada fires at (9, 9): miss.", "Ada fires at (0, 0): hit."]]);
  assert.equal(await onlooker.locator(".ship, main button:not([aria-label=Menu])").count(), 0);
  await audit(onlooker, "watching");
  await audit(await visitor(PHONE, onlooker.url()).then(async (page) => (await untilShots(page, 2), page)), "watching");
  await resign(bo);
  await see(onlooker, "Ada wins by resignation after 2 shots");
  assert.equal(await headline(onlooker), "Ada wins!");
  assert.equal(await onlooker.locator(".ship").count(), 8);
});

test("a refused file and a damaged game are explained", async () => {
  const [ada] = await friends();
  await ada.routeWebSocket(/socket/, (socket) => socket.onMessage(() => socket.send(JSON.stringify({ type: "refused", kind: "failed", reason: "this game is damaged" }))));
  await ada.reload();
  await see(ada, "This game is damaged.");
  await ada.route("**/js/main.js", (route) => route.fulfill({ status: 429 }));
  await ada.reload();
  await ada.locator("#stalled").evaluate((it) => it.getAnimations().forEach((delay) => delay.finish()));
  await see(ada, "a part of the page was refused");
});
