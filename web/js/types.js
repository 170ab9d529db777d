// The page's own types. Those of its messages are in wire.d.ts. Neither holds code, so neither is fetched.

/** @import { Action, Cell, PhraseShown, PresetShown, ShipPosition, Snapshot, Ticket } from "./wire.js" */

/** @typedef {ShipPosition & {sunk?: boolean}} Ship As a board draws it, in play or not yet. */

/**
 * @typedef {object} Table What each part of a game's screen is given.
 * @property {Ticket} seat
 * @property {PresetShown} preset
 * @property {PhraseShown[]} phrases
 * @property {(after: number) => Cell[]} onItsWay The shots that were fired after so many, and have had no answer.
 * @property {(action: Action) => void} act
 * @property {() => void} passOn On one device, hides the game until the next player has it.
 * @property {() => void} takeOver Says that they have.
 */

/** @typedef {{element: HTMLElement, update: (state: Snapshot) => void}} View */

export {};
