// A server and a browser for the tests of one file, and the things that a player does.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const workspace = path.join(import.meta.dirname, "../..");
const binary = path.resolve(workspace, process.env.CARGO_TARGET_DIR ?? "target", "debug/battleship");
const home = mkdtempSync(path.join(tmpdir(), "battleship-"));
const env = { ...process.env, BATTLESHIP_HOME: home };
const errors = [];
let server, browser, origin;

async function startServer(address) {
  server = spawn(binary, ["serve", "--listen", address], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  origin = /http:\/\/[^/]+/.exec(greeting)[0];
}

export async function killServer() {
  if (server.kill("SIGKILL")) await once(server, "exit");
}

export const restartServer = () => startServer(new URL(origin).host);
export const battleship = (...args) => execFileSync(binary, args, { env, encoding: "utf8" });

before(async () => {
  const places = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = places.find(existsSync);
  assert.ok(executablePath, "chromium is not on PATH");
  await startServer("127.0.0.1:0");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});

after(async () => {
  await browser?.close();
  await killServer();
  rmSync(home, { recursive: true });
});

/** Someone with a browser of their own, which lacks what browsers withhold on plain HTTP. */
export async function visitor(device, address = "/") {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(12_000);
  await context.addInitScript(() => {
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
    addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective)));
  });
  context.on("weberror", (error) => errors.push(error.error().stack));
  const page = await context.newPage();
  await page.goto(new URL(address, origin).href);
  return page;
}

export const press = (page, name) => page.locator("button:visible", { hasText: name }).last().click();
export const see = (page, text) => page.locator("main, #notice, .offline").getByText(text).first().waitFor();
export const cell = (page, name, board = ".target") => page.locator(`${board} [data-cell="${name}"]`);
export const label = (page, ...where) => cell(page, ...where).getAttribute("aria-label");
export const headline = (page) => page.locator("h1").textContent();
export const logOf = (page) => page.locator(".log li").allTextContents();
export const untilShots = (page, count) => page.locator(".log li").nth(count - 1).waitFor({ state: "attached" });

export async function newGame(device, rules, opponent, name) {
  const page = await visitor(device);
  await page.check(`[value="${rules}"]`);
  await page.check(`[value="${opponent}"]`);
  if (name) await page.getByLabel("Your name").fill(name);
  await press(page, "Play");
  await page.waitForURL("**/g/*");
  return page;
}

export async function join(host, device, name) {
  const page = await visitor(device, await host.getByLabel("Invite link").inputValue());
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

export async function placeAtRandom(page) {
  await press(page, "Shuffle");
  await press(page, "Ready");
}

export async function place(page, ...cells) {
  for (const name of cells) await cell(page, name, ".setup").click();
}

export async function fire(page, name) {
  const shots = await page.locator(".log li").count();
  await cell(page, name).click();
  await untilShots(page, shots + 1);
}

export async function resign(page) {
  await press(page, "Resign");
  await press(page, "Resign");
  await see(page, "by resignation");
}

/** Has the page fire at the first open cell on each of its turns, until the game ends. */
export function playOut(page) {
  return page.evaluate(async () => {
    let firedAfter = -1;
    while (!document.querySelector(".ending:not([hidden])")) {
      const shots = document.querySelectorAll(".log li").length;
      const open = document.querySelector('.armed [data-glyph=""]');
      if (open && shots > firedAfter) {
        firedAfter = shots;
        open.click();
      }
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  });
}

/** Checks the screen with axe-core in both themes, and saves pictures of it if SCREENSHOTS names a folder. */
export async function audit(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { width } = page.viewportSize();
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}-${colorScheme}.png`, fullPage: true });
    }
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const { violations } = await page.evaluate((options) => window.axe.run(options), { resultTypes: ["violations"], ...only });
    assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${name} is too wide`);
  }
}
