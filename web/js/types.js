// The shapes of what the server sends. This file holds no code, so it is never fetched.

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {"H" | "V"} Orientation */
/** @typedef {{name: string, start: Cell, orientation: Orientation, sunk?: boolean}} Ship */
/** @typedef {{name: string, title: string, size: number, count: number, symbol: string}} ShipClass */

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {string} summary
 * @property {string[]} columns The label of each.
 * @property {string[]} rows The label of each.
 * @property {string[]} cells The name of each, in reading order.
 * @property {string} notation How a cell is written, in words.
 * @property {string} example A cell's name.
 * @property {boolean} shared
 * @property {boolean} touching
 * @property {boolean} salvo
 * @property {ShipClass[]} classes
 */

/** @typedef {{name: string, summary: string}} Level */
/** @typedef {{presets: Preset[], levels: Level[], longestName: number}} Catalog */
/** @typedef {{id: string, token: string}} Seat */
/** @typedef {{rules: string, host: string, link: string, localOnly: boolean}} Invitation */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string | null} level Only the computer has one.
 * @property {boolean} present
 * @property {boolean} ready
 * @property {boolean} wantsRematch
 * @property {number} score
 */

/**
 * @typedef {object} Sea What is known about a board.
 * @property {string} marks A character for each cell, in reading order.
 * @property {number[]} afloat For each class of ship.
 */

/** @typedef {"miss" | "hit" | "sunk" | "repeat"} Result */
/** @typedef {{yours: boolean, turn: number, cell: Cell, result: Result, text: string}} Shot */
/** @typedef {{result: "win" | "loss" | "draw", text: string, revealed: Ship[], salt: string}} End */

/**
 * @typedef {object} Game
 * @property {boolean} yourTurn
 * @property {number} shotsDue
 * @property {Sea} target
 * @property {Sea | null} own
 * @property {string} seal The hash of the hidden fleet.
 * @property {number} logFrom How many shots came before those in `log`.
 * @property {Shot[]} log
 * @property {End | null} end
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} rules
 * @property {number} round
 * @property {boolean} calledOff
 * @property {Player} you
 * @property {Player | null} opponent
 * @property {Ship[] | null} fleet
 * @property {Game | null} game
 */

/** @typedef {{type: "refused", status: number, reason: string}} Refused */
/** @typedef {{place: Ship[]} | {fire: {after: number, volley: Cell[]}} | "leave" | "resign" | "rematch"} Action */

/** @typedef {{odds: number[], best: Cell[], text: string}} Hint */
/** @typedef {Hint & {sea: Sea}} Advice */

/**
 * @typedef {object} ReviewedShot
 * @property {Cell} cell
 * @property {Result} result
 * @property {number} chance
 * @property {Cell} best
 * @property {number} bestChance
 * @property {boolean} remarked
 * @property {string} text
 * @property {Sea} sea As it stood when the shot was aimed.
 * @property {number[]} odds
 */

/**
 * @typedef {object} Review
 * @property {number} accuracy
 * @property {number} luck
 * @property {number} expertShots
 * @property {string[]} summary
 * @property {ReviewedShot[]} shots
 */

/**
 * @typedef {object} Table What each part of a game's screen is given.
 * @property {Seat} seat
 * @property {Preset} preset
 * @property {(action: Action) => void} act
 */

/** @typedef {{element: HTMLElement, update: (state: State) => void}} View */

export {};
