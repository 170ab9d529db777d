// Plays seeded games on the static site by their hints until one is a lively win, and sets three of its screens side by side.

import { launchChromium, StaticSite } from "../tests/hosts.js";

const SEED = 5;
const PHONE = { viewport: { width: 372, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

/** Runs in the page: seeds its chance, and gives it the letters of a phone. @param {number} seed */
function prepare(seed) {
  let state = seed;
  crypto.getRandomValues = (/** @type {any} */ bytes) => bytes.map(() => (state = (state * 48271) % 2147483647) >> 8);
  addEventListener("DOMContentLoaded", () => (document.body.style.fontFamily = "Roboto"));
}

const [site, browser] = await Promise.all([new StaticSite().start(), launchChromium()]);
const page = await browser.newPage(PHONE);
await page.addInitScript(prepare, SEED);
await page.goto(site.url);

/** @type {string[]} */
const screens = [];
/** @param {"light" | "dark"} colorScheme */
async function photograph(colorScheme) {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement).blur());
  screens.push((await page.screenshot()).toString("base64"));
}

/** @param {string} name */
const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
const count = (/** @type {string} */ selector) => page.locator(selector).count();

await page.locator(".play").waitFor();
await photograph("light");
for (let again = "Play"; screens.length < 3; again = "Rematch") {
  screens.length = 1;
  await press(again);
  await page.locator(".setup .ship").first().waitFor();
  await press("Start");
  while (!(await page.locator(".ending, .battle[data-turn=yours]").waitFor().then(() => count(".ending")))) {
    const isTelling = (await count(".target .ship")) >= 2 && (await count(".target .mark.hit")) >= 2 && (await count(".own .mark.hit")) >= 1;
    if (screens.length === 1 && isTelling) await photograph("light");
    await press("Hint");
    await page.locator(".best").press("Enter");
    await page.locator(".best").waitFor({ state: "detached" });
  }
  if (screens.length === 2 && (await count("[data-mood=win]"))) await photograph("dark");
}

const poster = await browser.newPage({ viewport: { width: 1280, height: 780 }, deviceScaleFactor: 1.25 });
await poster.setContent(`
  <style>
    body { display: flex; align-items: center; justify-content: center; gap: 30px; height: 100vh; margin: 0; background: linear-gradient(#1672c2, #0b3260); }
    img { width: 364px; border: 7px solid #06111d; border-radius: 26px; box-shadow: 0 14px 36px #0006; }
  </style>
  ${screens.map((screen) => `<img src="data:image/png;base64,${screen}">`).join("")}`);
await poster.screenshot({ path: "../docs/page.jpg", quality: 88 });
await browser.close();
site.stop();
