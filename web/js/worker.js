// Runs the referee off the page's own thread: each call gets one reply, in order.

import load, { Referee } from "../engine/battleship.js";

const loading = load().then(() => new Referee(), (cause) => (cause instanceof TypeError ? "unfetched" : "unfit"));

addEventListener("message", async (/** @type {MessageEvent<string>} */ { data }) => {
  const referee = await loading;
  try {
    postMessage(typeof referee === "string" ? { failure: referee } : { reply: referee.answer(data) });
  } catch {
    postMessage({ failure: "crashed" });
  }
});
