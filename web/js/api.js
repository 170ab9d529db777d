// Requests to the server.

import { sentence } from "./words.js";

/** @import { Advice, Catalog, Hint, Invitation, Review, Seat, Ship } from "./types.js" */

export class Refusal extends Error {
  /**
   * @param {number} status As in HTTP, or 0 if there was no answer.
   * @param {string} reason
   */
  constructor(status, reason) {
    super(sentence(reason));
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {{body?: object, token?: string}} [options]
 */
async function request(path, { body, token } = {}) {
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Refusal(0, "the server cannot be reached; try again");
  });
  if (response.ok) return response;
  // A connection that is turned away gets its reason as plain text.
  const isText = response.headers.get("content-type") === "text/plain";
  const reason = await (isText ? response.text() : response.json().then((refused) => refused.reason)).catch(() => null);
  throw new Refusal(response.status, reason ?? `the server answered ${response.status}`);
}

/** @param {Parameters<typeof request>} given */
async function json(...given) {
  return (await request(...given)).json();
}

/** @type {() => Promise<Catalog>} */
export const getCatalog = () => json("catalog");

/** @type {(body: {rules: string, level?: string, name: string}) => Promise<Seat>} */
export const createGame = (body) => json("games", { body });

/** @type {(id: string) => Promise<Invitation>} */
export const getInvitation = (id) => json(`games/${id}`);

/** @type {(id: string, name: string, key: string) => Promise<Seat>} */
export const joinGame = (id, name, key) => json(`games/${id}/join`, { body: { name, key } });

/** @type {(rules: string, ships: Ship[]) => Promise<Ship[]>} */
export const completeFleet = (rules, ships) => json("fleet", { body: { rules, ships } });

/** @type {(rules: string, lines: string[]) => Promise<Advice>} */
export const getAdvice = (rules, lines) => json("advice", { body: { rules, lines } });

/** @type {(seat: Seat) => Promise<Hint>} */
export const getHint = ({ id, token }) => json(`games/${id}/hint`, { token, body: {} });

/** @type {(seat: Seat) => Promise<Review>} */
export const getReview = ({ id, token }) => json(`games/${id}/review`, { token });

/** @type {(seat: Seat) => Promise<Blob>} */
export const getRecord = async ({ id, token }) => (await request(`games/${id}/record`, { token })).blob();
