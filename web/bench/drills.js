// How long a drill takes to be ready, from the press of Next until it is on the screen. Run `scripts/site` first.

import { launchChromium, StaticSite } from "../tests/hosts.js";
import { median, printTable } from "./figures.js";

const DRILLS = 10;

/** Runs in the page. Shows each answer, and times the way to the next drill. */
async function timeDrills(count) {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  };
  const times = [];
  while (times.length < count) {
    await until(".course button:disabled");
    document.querySelector(".course button").click();
    await until(".course [data-verdict=shown]");
    const start = performance.now();
    document.querySelector(".course .primary").click();
    await until(".course button:disabled");
    times.push(performance.now() - start);
  }
  return times;
}

const [browser, site] = [await launchChromium(), new StaticSite()];
await site.start();
const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
await page.goto(`${site.url}?page=learn`);
await page.locator(".drills a").first().waitFor();
const rows = [];
for (const name of await page.locator(".drills strong").allTextContents()) {
  await page.locator(".drills a", { hasText: name }).click();
  const times = [];
  for (const difficulty of ["Easy", "Medium", "Hard"]) {
    await page.getByLabel(difficulty, { exact: true }).click();
    await page.locator(".facts strong", { hasText: difficulty }).waitFor();
    times.push(...(await page.evaluate(timeDrills, DRILLS)));
  }
  rows.push([name, ...[median(times), Math.max(...times)].map((ms) => `${Math.round(ms)} ms`)]);
  await page.goBack();
}
printTable([`of ${3 * DRILLS} drills`, "median", "slowest"], rows);
await browser.close();
await site.stop();
