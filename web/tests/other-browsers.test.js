// A whole game on the static site in Firefox and in WebKit, through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, freePort, newFolder, Server, StaticSite } from "./hosts.js";
import { fireUntilTheEnd, isKept } from "./in-page.js";

const PATIENCE_MS = 120_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function startBrowser(t, { command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, HOME: newFolder(), TMPDIR: newFolder() } });
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));
  const send = async (address, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${address}`, body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${JSON.stringify(body)}: ${value?.message}`);
    return value;
  };
  await eventually(() => send("status"));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: PATIENCE_MS } } } });
  const ask = (address, body) => send(`session/${sessionId}/${address}`, body);
  const run = (code) => ask("execute/sync", { script: `return (${code})()`, args: [] });
  return {
    run,
    open: (url) => ask("url", { url }),
    // WebDriver's own refresh is a forced one in Firefox, which goes past the service worker.
    reload: async () => ask("url", { url: await ask("url") }),
    see: (words) => eventually(async () => assert.match(await run(() => document.body.innerText), words)),
    async click(xpath) {
      // A click that comes at once, on the spot of the last, is taken for a double tap.
      await sleep(700);
      await eventually(async () => ask(`element/${(await ask("element", { using: "xpath", value: xpath }))[ELEMENT]}/click`, {}));
    },
    async photograph(name) {
      if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await ask("screenshot"), "base64");
    },
  };
}

const button = (words) => `//button[contains(., "${words}")]`;

for (const [name, setup] of Object.entries(BROWSERS)) {
  test(`a whole game in ${name}, with the host gone, a reload midway and its review`, async (t) => {
    const site = await new StaticSite().start();
    t.after(() => site.stop());
    const browser = await startBrowser(t, setup);
    await browser.open(site.url);
    await eventually(async () => assert.ok(await browser.run(isKept)));
    site.stop();

    await browser.reload();
    await browser.click(button("Opponent"));
    await browser.click(button("Expert"));
    await browser.click(button("Play"));
    await browser.see(/Drag a ship/);
    await browser.click(button("Start"));
    await browser.see(/Your turn/);
    await browser.click('//*[contains(@class, "target")]//*[@data-cell="E5"]');
    await browser.see(/You fire at E5/);
    await browser.reload();
    await browser.see(/You fire at E5/);
    await browser.photograph(`${name}-battle`);
    // The computer's shots come at a pace for people, unless they have asked for less motion.
    await browser.run(() => void (window.matchMedia = () => ({ matches: true })));
    await browser.run(fireUntilTheEnd);
    await browser.see(/sank every ship/);
    await browser.photograph(`${name}-ending`);
    await browser.click(button("Review"));
    await browser.see(/Every shot, and the numbers/);
    await browser.photograph(`${name}-review`);
    await browser.click('//button[@aria-label="Back"]');
    await browser.click('//a[.="New game"]');
    await browser.click('//a[.="History"]');
    await browser.see(/Classic against expert/);

    // Under the server's content policy, only the worker may run WebAssembly.
    const server = await new Server().start();
    t.after(() => server.stop());
    await browser.open(server.url);
    await eventually(async () => assert.ok(await browser.run(isKept)));
    await browser.click(button("Play"));
    await browser.see(/Place your fleet/);
    assert.match(await browser.run(() => location.pathname), /^\/g\/here-/);
  });
}
