// Functions that a test hands to a page, to run there.

/** Fires at the first open cell on each turn, until the game ends. */
export async function fireUntilTheEnd() {
  let firedAfter = -1;
  while (!document.querySelector(".ending")) {
    const shots = document.querySelectorAll(".log li").length;
    const open = document.querySelector('.armed [data-glyph=""]');
    if (open && shots > firedAfter) {
      firedAfter = shots;
      open.click();
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Whether the page would open with no network. */
export async function isKept() {
  const { active, scope } = (await navigator.serviceWorker.getRegistration()) ?? {};
  return active?.state === "activated" && (await caches.match(`${scope}index.html`, { ignoreVary: true })) !== undefined;
}
