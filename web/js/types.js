// The page's own types. Those of its messages are in wire.d.ts. Neither holds code, so neither is fetched.

/** @import { Page } from "./frame.js" */
/** @import { Past } from "./room-state.js" */
/** @import { BarParts } from "./screens/game-bar.js" */
/** @import { Child } from "./view.js" */
/** @import { Action, Cell, PhraseShown, PresetShown, ShipPosition, Snapshot, Ticket } from "./wire.js" */

/** @typedef {ShipPosition & {sunk?: boolean}} Ship As a board draws it, in play or not yet. */

/** @typedef {Snapshot & Past} RoomState */

/**
 * @typedef {object} Room What each stage of a game is given.
 * @property {RoomState} state The latest.
 * @property {Ticket} seat
 * @property {PresetShown} preset
 * @property {PhraseShown[]} phrases
 * @property {AbortSignal} signal Says when the stage is over.
 * @property {() => Promise<void>} collecting Waits until a game that has ended is in the history.
 * @property {() => Cell[]} unanswered The shots that are on their way.
 * @property {(action: Action) => void} act
 * @property {() => void} hurry Shows the computer's moves with no pause, until it is the player's turn.
 * @property {(parts: BarParts) => Child} bar The top of a game's screen.
 * @property {() => void} passOn On one device, hides the game until the next player has it.
 * @property {() => void} takeOver Says that they have.
 */

/**
 * @typedef {object} Stage Placing, waiting, handing over, the battle or its ending.
 * @property {() => Page} view
 * @property {(before: RoomState) => void} [onUpdate]
 */

export {};
