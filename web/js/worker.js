// Runs the referee off the page's own thread: each call gets one reply, in order.

import load, { Referee } from "../engine/battleship.js";

async function start() {
  const response = await fetch(new URL("../engine/battleship_bg.wasm", import.meta.url));
  if (!response.ok) return "unfetched";
  const counted = response.clone().body?.getReader();
  await Promise.all([counted && tellProgress(counted), load({ module_or_path: response })]);
  return new Referee();
}

/** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
async function tellProgress(reader) {
  for (let bytes = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return;
    postMessage({ bytes: (bytes += value.length) });
  }
}

const loading = start().catch((cause) => (cause instanceof TypeError ? "unfetched" : "unfit"));

addEventListener("message", async (/** @type {MessageEvent<string>} */ { data }) => {
  const referee = await loading;
  try {
    postMessage(typeof referee === "string" ? { failure: referee } : { reply: referee.answer(data) });
  } catch {
    postMessage({ failure: "crashed" });
  }
});
