// What the page's host offers, and the addresses of screens there.

const { server, wasm } = document.documentElement.dataset;

/** Without one, the page is a static site under any path. */
export const HAS_SERVER = server === "true";
/** The length of the engine, before any compression. */
export const WASM_BYTES = Number(wasm);
export const HAS_WASM = WASM_BYTES > 0;

/** @type {(path: string) => URL} */
export const assetAt = (path) => new URL(`../${path}`, import.meta.url); // eslint-disable-line no-restricted-syntax -- main.js is in this folder too

/**
 * @param {string} place A screen such as `daily` or `g/ID`, or nothing for the first.
 * @param {Record<string, string>} [details] They go after the `#`, which no host is sent.
 */
export function addressOf(place, details = {}) {
  const screen = HAS_SERVER ? `/${place}` : location.pathname + (place && `?page=${place}`);
  const fragment = String(new URLSearchParams(details));
  return screen + (fragment && `#${fragment}`);
}

/** Whether a link leads to a screen of this page. @param {string} link */
export function isOwnAddress(link) {
  return link.startsWith(`${location.origin}/`) && (HAS_SERVER || new URL(link).pathname === location.pathname);
}

/** A link that ends a sentence often takes the full stop with it. @param {string} link */
const tidied = (link) => link.replace(/[/.,;:!)]+$/, "");

export function currentPlace() {
  return tidied(HAS_SERVER ? location.pathname.slice(1) : (new URLSearchParams(location.search).get("page") ?? ""));
}

/** @param {string} name */
export function detail(name) {
  return new URLSearchParams(tidied(location.hash.slice(1))).get(name);
}

/**
 * One of the page's own scripts, in the form that its content policy asks of a worker's address.
 * @param {URL} url
 * @returns {string}
 */
export function ownScript(url) {
  // TypeScript's library does not know Trusted Types.
  const { trustedTypes } = /** @type {any} */ (window);
  return trustedTypes?.createPolicy("own-script", { createScriptURL: String }).createScriptURL(url.href) ?? url.href;
}
