// Taking up an invite: late answers, no answer, and a game that has no place.

import assert from "node:assert/strict";
import { test } from "node:test";

import { anotherTab, audit, blockStorage, DESKTOP, follow, headline, inMenu, invite, join, newGame, PHONE, placeAtRandom } from "./harness.js";
import { press, resign, see, testOnEachHost, visitor } from "./harness.js";

async function leave(page) {
  await inMenu(page, "Leave");
  await press(page, "Leave");
}

test("with the answers to Join late and out of order, in two tabs and two games, every tab keeps its seat", async () => {
  const hosts = [await newGame(DESKTOP, "shared", "friend", "Ada"), await newGame(DESKTOP, "shared", "friend", "Cy")];
  const first = await visitor(DESKTOP, await invite(hosts[0]));
  const tabs = [first, await anotherTab(first), await anotherTab(first, await invite(hosts[1]))];
  const held = [];
  for (const tab of tabs) {
    await tab.route("**/join", async (route) => {
      const response = await route.fetch();
      held.push(() => route.fulfill({ response }));
    });
    await see(tab, "challenges you");
  }
  for (const [index, tab] of tabs.entries()) {
    await press(tab, "Join");
    while (held.length <= index) await tab.waitForTimeout(10);
  }
  const late = await anotherTab(first);
  await see(late, "Ada’s turn");
  for (const release of held.reverse()) await release();
  for (const [index, tab] of [late, ...tabs].entries()) {
    const turn = index === 3 ? "Cy’s turn" : "Ada’s turn";
    await see(tab, turn);
    await tab.reload();
    await see(tab, turn);
  }
});

test("with storage blocked, a reload before the answer to Join keeps the seat", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const friend = await visitor(DESKTOP);
  await blockStorage(friend);
  await friend.goto(await invite(host));
  await friend.route("**/join", (route) => route.fetch());
  await press(friend, "Join");
  await see(host, "Your turn");
  await friend.reload();
  await see(friend, "Ada’s turn");
});

test("a Join that never arrived takes no seat when the link is opened again", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const friend = await visitor(DESKTOP, await invite(host));
  await friend.route("**/join", (route) => route.abort(), { times: 1 });
  await press(friend, "Join");
  await see(friend, "cannot be reached");
  await friend.reload();
  await see(friend, "Ada challenges you");
});

test("a host is not offered the friend's seat, with storage blocked or at the server's other address", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const link = await invite(host);
  const elsewhere = link.replace("127.0.0.1", "localhost");
  await host.route(`${elsewhere.replace("/g/", "/api/games/")}/invitation`, async (route) => route.fulfill({ json: { ...(await (await route.fetch({ url: `${link.replace("/g/", "/api/games/")}/invitation` })).json()), hostsLink: link } }));
  await host.goto(elsewhere);
  await see(host, "Invite a friend");
  await host.evaluate(() => localStorage.clear());
  await host.reload();
  await see(host, "Invite a friend");
});

test("a Join that hangs says so, is given up, and can be pressed again", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const friend = await visitor(PHONE, await invite(host));
  await see(friend, "Ada challenges you");
  await friend.route("**/join", () => {}, { times: 1 });
  await friend.evaluate(() => void (AbortSignal.timeout = () => (window.patience = new AbortController()).signal));
  await press(friend, "Join");
  await see(friend, "No answer yet. Still trying…");
  await friend.evaluate(() => window.patience.abort());
  await see(friend, "cannot be reached");
  await audit(friend, "join-failed");
  await press(friend, "Join");
  await see(friend, "Ada’s turn");
});

test("whoever finds the game full or called off, on arriving or on pressing Join, is offered a game of their own", async () => {
  for (const [spoil, title] of [[(host) => join(host, PHONE, "Bo").then(() => see(host, "Your turn")), "This game is full"], [(host) => leave(host).then(() => see(host, "You called")), "Game called off"]]) {
    const host = await newGame(DESKTOP, "shared", "friend", "Ada");
    const late = await visitor(PHONE, await invite(host));
    await see(late, "Ada challenges you");
    await spoil(host);
    for (const arrive of [() => press(late, "Join"), () => late.reload()]) {
      await arrive();
      await see(late, title);
      assert.equal(await late.getByText("Play on another device").count(), Number(title.endsWith("full")));
    }
    await audit(late, "turned-away");
    await follow(late, "Start a new game");
    await late.getByRole("button", { name: "Play", exact: true }).waitFor();
    assert.deepEqual(await late.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("game:"))), []);
  }
});

test("a host who places first is brought back to the invite, and the battle waits for the friend", async () => {
  const ada = await newGame(PHONE, "classic", "friend", "Ada");
  await press(ada, "Place my ships");
  await placeAtRandom(ada);
  await see(ada, "You are ready. Now send the link.");
  const bo = await join(ada, DESKTOP, "Bo");
  await see(bo, "Ada is ready");
  await see(ada, "Bo is placing ships");
  assert.equal(await headline(ada), "Waiting for Bo");
});

testOnEachHost("leaving a rematch with the computer goes home, with no word of anyone having left", async (address) => {
  const page = await newGame(DESKTOP, "classic", "easy", "", address);
  await placeAtRandom(page);
  await see(page, "Your turn");
  await resign(page);
  await press(page, "Rematch");
  await see(page, "Place your fleet");
  await leave(page);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});
