// Has the service worker keep the page, where it can then run alone.

import { HAS_SERVER, HAS_WASM, ownScript } from "./host.js";

/** Browsers allow this only over HTTPS or on their own machine. Elsewhere the page just needs its host. */
export async function keepForOffline() {
  if (!("serviceWorker" in navigator)) return;
  if (HAS_WASM) {
    await navigator.serviceWorker.register(ownScript(new URL("sw.js", HAS_SERVER ? location.origin : location.href)));
    navigator.serviceWorker.controller?.postMessage(import.meta.url);
  } else {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
  }
  // Some browsers ask the user about this, which only an installed app has reason to do.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}
