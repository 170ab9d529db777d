// Earlier pages kept a daily game as bare shots, under `daily:DATE`. This makes records of those.

import { ask } from "./api.js";
import { isUnreadable, pastGames, patiently } from "./history.js";
import { forget, isAllStored, storedUnder } from "./memory.js";
import { recordImporter } from "./transfer.js";

const DAILY = "daily:";

/** Each key goes only once its record is stored, so this can be cut short at any time. */
export async function migrateDailies() {
  const old = storedUnder(DAILY);
  if (old.length === 0) return;
  const recorded = new Set((await pastGames()).map(({ shown }) => shown?.summary.streakDay));
  const importRecord = await recordImporter();
  for (const [day, daily] of old) {
    const started = new Date(`${day}T12:00`).getTime() / 1000;
    try {
      if (!recorded.has(day)) await importRecord(await patiently(() => ask("daily-record", { day, today: day, shots: daily?.shots ?? null, started })), false);
      if (isAllStored()) forget(DAILY + day);
    } catch (error) {
      if (!isUnreadable(error)) throw error;
    }
  }
}
