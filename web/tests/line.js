// A line between the browser and a host, which counts what it carries and can be slow.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET = 1460;

export class Line {
  /** Towards the browser, with headers. */
  bytes = 0;
  /** The path of each GET. */
  fetched = [];
  #host;
  #bytesPerMs;
  #oneWayMs;
  #sockets = new Set();
  /** What each connection has yet to bring, in the order of their turns. */
  #queues = new Map();
  #server = createServer({ noDelay: true }, (browser) => this.#carry(browser));

  constructor(host, { bitsPerSecond = Infinity, roundTripMs = 0 } = {}) {
    this.#host = new URL(host.url);
    this.#bytesPerMs = bitsPerSecond / 8000;
    this.#oneWayMs = roundTripMs / 2;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = Object.assign(new URL(this.#host), { port: this.#server.address().port }).href;
    return this;
  }

  stop() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #carry(browser) {
    const host = connect({ host: this.#host.hostname, port: this.#host.port, noDelay: true });
    // A connection takes a round trip to open.
    const opened = sleep(2 * this.#oneWayMs);
    for (const socket of [browser, host]) this.#sockets.add(socket.on("error", () => {}));
    browser.on("close", () => host.destroy());
    browser.on("data", async (chunk) => {
      this.fetched.push(...(/^GET (\S+)/.exec(chunk)?.slice(1) ?? []));
      await opened;
      setTimeout(() => host.write(chunk), this.#oneWayMs);
    });
    host.on("data", (chunk) => {
      this.bytes += chunk.length;
      for (let at = 0; at < chunk.length; at += PACKET) this.#enqueue(browser, chunk.subarray(at, at + PACKET));
    });
    host.on("close", () => this.#enqueue(browser, null));
  }

  /** No packet closes the connection. */
  #enqueue(browser, packet) {
    const isIdle = this.#queues.size === 0;
    if (!this.#queues.has(browser)) this.#queues.set(browser, []);
    this.#queues.get(browser).push(packet);
    if (isIdle) void this.#send();
  }

  /** The connections share the line, a packet each in turn. It keeps its own time, so a late timer loses it none. */
  async #send() {
    let due = performance.now();
    for (const [browser, queue] of this.#queues) {
      const packet = queue.shift();
      due += (packet?.length ?? 0) / this.#bytesPerMs;
      if (due > performance.now()) await sleep(due - performance.now());
      setTimeout(() => (packet ? browser.write(packet) : browser.end()), this.#oneWayMs);
      this.#queues.delete(browser);
      if (queue.length > 0) this.#queues.set(browser, queue);
    }
  }
}
