// The one file that carries a player's games: a line for each record, for each seat at a game that only its server may know, and for lessons and drills.

import { ask } from "./api.js";
import { textOf } from "./files.js";
import { reasonFor } from "./frame.js";
import { deletePastGame, outdatedBy, pastGames, patiently, readRecord, storePastGame } from "./history.js";
import { HAS_SERVER } from "./host.js";
import { isLocal, rooms } from "./local-game.js";
import { addPractised, askToPersist, forgetGame, isAllStored, keepGame, keptGame, keptGames, practised } from "./memory.js";
import { Refusal } from "./refusal.js";
import { msg } from "./text.js";

/** @import { PastGame, ReadGame } from "./history.js" */
/** @import { Catalog, Message, Value } from "./wire.js" */

/**
 * @typedef {object} Tally
 * @property {number} added
 * @property {number} resumed
 * @property {number} known
 * @property {boolean} hasPractice Whether there was a line of lessons and drills.
 * @property {string[]} elsewhere The links of seats on other servers.
 * @property {string[]} empty The files that hold nothing, as an export of no games does.
 * @property {{file: string, line?: number, cause: Value}[]} faults
 */

const SEAT = { format: "battleship-seat", version: 1 };
const PRACTICE = { format: "battleship-practice", version: 1 };
const SEAT_LINK = /^https?:\/\/[\w.:[\]-]+\/g\/(?!here-)[\w-]+#seat=[\w-]+$/;
const MOST_MEGABYTES = 64;
/** So that a file of something else is not refused line by line. */
const MOST_FAULTS = 5;

/** The games that can go on, each with its record: `null` if it has none to give, and nothing if it could not be asked. */
async function gamesInRooms() {
  const found = [];
  for (const { id, token, key, title, finished, isUntouched, isRemoved } of keptGames()) {
    const seat = { id, token: token ?? key ?? "" };
    if (title && !finished && !isRemoved) found.push({ seat, isUntouched, record: await patiently(() => ask("portable-record", null, { seat })).catch(() => undefined) });
  }
  return found;
}

/** Also gives how many of this browser's own games are `leftOut`, since they cannot be read. */
export async function exportGames() {
  const inRooms = (await gamesInRooms()).filter(({ isUntouched }) => !isUntouched);
  const records = [...(await pastGames()).reverse(), ...inRooms].flatMap(({ record }) => (record ? JSON.parse(record) : []));
  const onServer = inRooms.filter(({ seat, record }) => !record && !isLocal(seat.id));
  const seats = onServer.map(({ seat }) => ({ ...SEAT, servers: [location.origin], game: seat.id, token: seat.token }));
  const practice = practised().length > 0 ? [{ ...PRACTICE, done: practised().sort() }] : [];
  const text = [...records, ...seats, ...practice].map((line) => `${JSON.stringify(line)}\n`).join("");
  return { text, seats: seats.length, leftOut: inRooms.filter(({ seat, record }) => record === undefined && isLocal(seat.id)).length };
}

/** Gives an unfinished game a room. @param {ReadGame} game */
async function resume({ record, shown: { title, day, summary } }) {
  const seat = await ask("resumed-game", { record });
  keepGame(seat.id, { token: seat.token, title, ...(day && { day, isUntouched: summary.shots === 0 }) });
  return seat;
}

/** Moves an unfinished game from the history to a room. @param {ReadGame} game */
export async function resumePastGame(game) {
  const seat = await resume(game);
  if (isAllStored()) await deletePastGame(game.id);
  return seat;
}

/** Gives a function that adds a record to this browser's games, in place of any earlier state of it, and counts it in `tally`. */
export async function recordImporter(tally = { added: 0, resumed: 0, known: 0 }) {
  /** @type {(PastGame & {room?: string, counted?: "added" | "resumed"})[]} */
  let kept = await pastGames();
  for (const { seat, record } of await gamesInRooms()) if (record) kept.push({ ...(await readRecord(record)), room: seat.id });

  /**
   * @param {string} record
   * @param {boolean} mayResume An unfinished game that gets no room, such as a bot's, waits in the history.
   */
  return async (record, mayResume) => {
    const game = await readRecord(record);
    const outdated = await outdatedBy(game, kept);
    if (!outdated) {
      tally.known += 1;
      return;
    }
    const seat = mayResume && !game.shown.summary.result ? await resume(game).catch(() => null) : null;
    if (!seat) await storePastGame(game);
    for (const { id, room } of isAllStored() ? outdated : []) {
      if (room) forgetGame(room);
      if (room) await rooms.delete(room);
      else if (seat || id !== game.id) await deletePastGame(id);
    }
    // Two states of a game add one game, whichever comes first.
    for (const earlier of outdated.flatMap((it) => it.counted ?? [])) {
      tally[earlier] -= 1;
      tally.known += 1;
    }
    const counted = seat ? "resumed" : "added";
    tally[counted] += 1;
    kept = [...kept.filter((it) => !outdated.includes(it)), { ...game, room: seat?.id, counted }];
  };
}

/**
 * @param {Catalog} catalog
 * @param {File[]} files
 */
export async function importGames({ longestDocument }, files) {
  /** @type {Tally} */
  const tally = { added: 0, resumed: 0, known: 0, hasPractice: false, elsewhere: [], empty: [], faults: [] };
  const importRecord = await recordImporter(tally);
  for (const file of files) {
    /** @type {Tally["faults"]} */
    const faults = [];
    const entries = await entriesOf(file).catch((error) => void faults.push({ file: file.name, cause: reasonFor(error) }));
    if (entries?.length === 0) tally.empty.push(file.name);
    for (const { text, line } of entries ?? []) {
      try {
        const entry = parsed(text);
        if (entry?.format === PRACTICE.format) importPractice(entry, tally);
        else if (text.length > longestDocument) throw new Refusal(null, msg("import-record-too-large", { limit: longestDocument / 1024 }));
        else if (entry?.format === SEAT.format) importSeat(entry, tally);
        else await importRecord(text, true);
      } catch (error) {
        faults.push({ file: file.name, line, cause: inPlainWords(reasonFor(error)) });
      }
    }
    const count = faults.splice(MOST_FAULTS).length;
    tally.faults.push(...faults, ...(count > 0 ? [{ file: file.name, cause: msg("import-more-faults", { count }) }] : []));
  }
  if (tally.added + tally.resumed > 0) askToPersist();
  return tally;
}

/** The referee's own are for someone who would mend a record by hand. @param {Message} reason */
function inPlainWords(reason) {
  if (reason.id.startsWith("record-damaged")) return msg("import-damaged");
  return { "record-other-kind": msg("import-other-kind"), "record-newer": msg("import-newer") }[reason.id] ?? reason;
}

/**
 * A file holds one record, laid out in any way, or else an entry on each line.
 * @param {File} file
 * @returns {Promise<{text: string, line?: number}[]>}
 */
async function entriesOf(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal(null, msg("import-file-too-large", { limit: MOST_MEGABYTES }));
  const text = (await textOf(file)).trimEnd();
  const lines = text.split("\n").map((it, index) => ({ text: it.trim(), line: index + 1 })).filter((it) => it.text);
  if (lines.length === 0) return [];
  if (lines.length > 1 && lines.some((it) => /^\{.*"format".*\}$/.test(it.text))) return lines;
  if (!/^\s*\{/.test(text)) throw new Refusal(null, msg("import-other-kind"));
  return [{ text }];
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @type {(line: {version: number, done: unknown}, tally: Tally) => void} */
function importPractice({ version, done }, tally) {
  if (version !== PRACTICE.version || !Array.isArray(done) || done.some((name) => typeof name !== "string")) throw new Refusal(null, msg("practice-unreadable"));
  addPractised(done);
  tally.hasPractice = true;
}

/**
 * A token is given only to a server that the seat names.
 * @param {{version: number, servers: string[], game: string, token: string}} seat
 * @param {Tally} tally
 */
function importSeat({ version, servers, game, token }, tally) {
  const [link, held] = [`${servers?.[0]}/g/${game}#seat=${token}`, keptGame(game)];
  if (version !== SEAT.version || !game || !token || !SEAT_LINK.test(link)) throw new Refusal(null, msg("import-seat-unreadable"));
  if (!HAS_SERVER || !servers.includes(location.origin)) {
    tally.elsewhere.push(link);
  } else if (held?.token && !held.isRemoved && (!held.isGone || held.token === token)) {
    tally.known += 1;
  } else {
    keepGame(game, { token, title: held?.title ?? msg("import-seat-title"), finished: false, isRemoved: undefined, isGone: undefined, lostBecause: undefined });
    tally.resumed += 1;
  }
}
