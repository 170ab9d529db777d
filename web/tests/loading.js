// A first visit: what it fetches, what works before all has come, and that nothing moves meanwhile.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { audit, DESKTOP, holdBack, PHONE, placeAtRandom, press, see, untilDealt, untilKept, visitor } from "./harness.js";
import { hosted, Server, StaticSite } from "./hosts.js";
import { layoutShifts, untilStill } from "./in-page.js";
import { Line } from "./line.js";

const OTHER_SCREENS = "**/other-screens.js*";

/** Has `prepare` route the page's requests before it opens. No service worker hides them. */
async function firstVisit(address, prepare) {
  const page = await visitor({ ...PHONE, serviceWorkers: "block" }, "/healthz");
  const prepared = await prepare(page.context());
  await page.goto(address);
  return [page, prepared];
}

const HOSTS = [
  ["our server", () => new Server(), []],
  // No script can get at those that the index or the style sheet names, to hand them to the service worker.
  ["a static host that forbids caching", () => new StaticSite({ gzips: true }), ["browser-check.js", "icon.svg", "main.js", "page.css", "water.svg"]],
];

for (const [name, newHost, mayRepeat] of HOSTS) {
  test(`a first visit fetches the engine and the other screens once, and at most 900 KB in all: ${name}`, async (t) => {
    const line = await hosted(t, new Line(await hosted(t, newHost())));
    const page = await visitor(PHONE, line.url);
    await press(page, "Play");
    await untilDealt(page);
    await untilKept(page);
    const assets = line.fetched.filter((address) => address.includes("/assets/")).map((address) => path.basename(address));
    assert.ok(assets.includes("battleship_bg.wasm"));
    assert.deepEqual(assets.filter((asset, nth) => assets.indexOf(asset) < nth && !mayRepeat.includes(asset)), []);
    assert.ok(line.bytes <= 900_000, `${line.bytes} bytes`);
  });
}

test("the first screen needs five files, and nothing else is fetched before they have come", async (t) => {
  const { url } = await hosted(t, new Server());
  const fetched = [];
  const [page, release] = await firstVisit(url, async (context) => {
    context.on("request", (request) => /\.(js|json|css|wasm)$/.test(request.url()) && fetched.push(path.basename(request.url())));
    await Promise.all([OTHER_SCREENS, "**/worker.js"].map((address) => holdBack(context, address)));
    return holdBack(context, "**/en.json");
  });
  await page.evaluate(untilStill);
  assert.deepEqual(fetched.toSorted(), ["browser-check.js", "catalog.json", "en.json", "main.js", "page.css"]);
  release();
  await see(page, "How to play");
});

test("before the engine has come, a server referees the game", async (t) => {
  const { url } = await hosted(t, new Server());
  const [page] = await firstVisit(url, (context) => holdBack(context, "**/*.wasm"));
  await press(page, "Play");
  await placeAtRandom(page);
  await page.locator(".battle").waitFor();
  assert.doesNotMatch(page.url(), /here-/);
});

test("before the engine has come, a static site shows how far it is, but only to a player who waits for it", async (t) => {
  const { url } = await hosted(t, new StaticSite());
  const [page, release] = await firstVisit(url, (context) => holdBack(context, "**/*.wasm"));
  await see(page, "How to play");
  const bar = page.getByRole("progressbar", { name: "Getting the game ready", includeHidden: true });
  assert.equal(await bar.count(), 0);
  await press(page, "Play");
  await bar.waitFor();
  await audit(page, "progress");
  const shares = await bar.evaluateHandle((element) => {
    const seen = [element.value];
    new MutationObserver(() => seen.push(Number(element.getAttribute("value")))).observe(element, { attributes: true });
    return seen;
  });
  release();
  await untilDealt(page);
  const seen = await shares.jsonValue();
  assert.deepEqual([seen[0], seen.at(-1), await bar.count()], [0, 1, 0]);
});

test("a screen that cannot be fetched can be tried again, and one of a bundle that is gone offers to reload", async (t) => {
  const site = await hosted(t, new StaticSite());
  const cut = (context) => context.route(OTHER_SCREENS, (route) => route.abort());
  for (const [meanwhile, ...steps] of [[() => {}, "Try again"], [() => site.publishAgain(), "Try again", "Reload"]]) {
    const [page] = await firstVisit(site.url, cut);
    await press(page, "Play");
    await see(page, "part of the game could not be fetched");
    meanwhile();
    await page.context().unrouteAll();
    for (const step of steps) await press(page, step);
    await untilDealt(page);
  }
});

test("a first visit that is cut short is finished by the next", async (t) => {
  const site = await hosted(t, new StaticSite());
  const page = await visitor(PHONE, "/healthz");
  await page.context().route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await press(page, "Play");
  await see(page, "could not be fetched");
  await page.context().unrouteAll();
  await page.reload();
  await untilKept(page);
  site.stop();
  await page.reload();
  await press(page, "Play");
  await untilDealt(page);
});

for (const device of [PHONE, DESKTOP]) {
  test(`after one visit every screen opens offline, and nothing shifts as it loads, ${device.viewport.width} px wide`, async (t) => {
    const site = await hosted(t, new StaticSite());
    const page = await visitor(device, site.url);
    const shifts = [];
    const note = async (name) => {
      await page.locator("h1").waitFor();
      await page.evaluate(untilStill);
      assert.doesNotMatch(await page.locator("h1").textContent(), /cannot be opened/);
      shifts.push(...(await page.evaluate(layoutShifts)).map((shift) => `${name}: ${shift}`));
    };
    const reload = (name) => page.reload().then(() => note(name));
    await untilKept(page);
    await note("first visit");
    site.stop();
    await press(page, "Play");
    await untilDealt(page);
    await reload("placing");
    await placeAtRandom(page);
    await page.locator(".battle").waitFor();
    await reload("battle");
    for (const screen of ["", ...site.screens()]) await page.goto(`${site.url}?page=${screen}`).then(() => note(screen));
    assert.deepEqual(shifts, []);
  });
}
