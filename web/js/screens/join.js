// What opening a link to a game shows. Only a button takes a seat, so a preview cannot.

import { ask } from "../api.js";
import { exactly } from "../figures.js";
import { oneAtATime } from "../frame.js";
import { keepGame, keptGame, prefer, preferences } from "../memory.js";
import { button, form, heading, nameField, submitButton } from "../parts/controls.js";
import { silhouettes } from "../parts/ships.js";
import { getPreset } from "../presets.js";
import { randomHex } from "../referee.js";
import { Refusal } from "../refusal.js";
import { openGame } from "../router.js";
import { store } from "../store.js";
import { msg, sentence, sentences, t } from "../text.js";
import { h } from "../view.js";

/** @import { Screen } from "../frame.js" */
/** @import { Catalog, Ticket } from "../wire.js" */

/** While another is being opened. @type {Screen} */
const NO_SCREEN = () => null;

/**
 * The key that a join is sent with becomes the seat's token. It is stored first, so no answer is needed to keep the seat.
 * @param {Catalog} catalog
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function openJoin(catalog, id, signal) {
  const [{ joining }, inTab] = [preferences(), history.state?.key];
  const storedKey = () => keptGame(id)?.token ?? keptGame(id)?.key ?? inTab ?? (joining?.id === id ? joining.key : undefined);
  /** Another tab may have joined, or this one before it lost the answer. */
  const sitIfSeated = async () => {
    const token = storedKey();
    const isSeated = token && (await standingOf({ id, token }));
    if (isSeated) openGame({ id, token }, signal);
    return isSeated;
  };
  if (await sitIfSeated()) return NO_SCREEN;
  const invitation = await ask("invitation", null, { seat: { id, token: "" } }).catch(async (error) => {
    if (await sitIfSeated()) return null;
    throw error.kind === "seat-taken" ? new Refusal(error.kind, msg("page-join-elsewhere", { cause: error.reason })) : error;
  });
  signal.throwIfAborted();
  if (!invitation) return NO_SCREEN;
  const { rules, host, clock, hostsLink } = invitation;
  if (hostsLink && new URL(hostsLink).origin !== location.origin) {
    location.replace(hostsLink);
    return NO_SCREEN;
  }

  // Made before any press, so that two tabs agree on it.
  const key = storedKey() ?? randomHex(32);
  keepGame(id, { key });
  // There it outlasts a reload even if storage is blocked.
  history.replaceState({ key }, "");
  const preset = await getPreset(catalog, rules);
  const [state, set] = store({ name: preferences().name ?? "" });
  const join = oneAtATime(async () => {
    const [{ name }, seat] = [state, { id, token: storedKey() ?? key }];
    prefer({ name });
    keepGame(id, { title: msg("page-game-against", { rules: preset.title, name: host }) });
    try {
      await ask("join", { name }, { seat });
      openGame(seat, signal);
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === "seat-taken" && (await sitIfSeated()))) throw error;
    }
  });

  return () => ({
    title: t("page-join-title"),
    body: form(
      join,
      { class: "card lone" },
      heading(t("page-join-challenge", { name: host })),
      h("p", {}, h("strong", {}, sentence(preset.title)), " ", sentences([preset.summary, clock !== null && msg("page-join-clock", { time: exactly(clock) })])),
      silhouettes(preset),
      nameField(catalog, t("page-your-name"), state.name, (name) => set({ name })),
      submitButton(t("page-join"), join),
    ),
  });
}

/**
 * For a private link, which holds a seat's token.
 * @param {Ticket} seat
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function openSeatLink(seat, signal) {
  const held = keptGame(seat.id)?.token;
  const [offered, own] = await Promise.all([standingOf(seat, true), held ? standingOf({ ...seat, token: held }) : null]);
  if (!offered) throw new Refusal("forbidden", msg("page-seat-link-broken"));
  const { you: name, opponent, text } = offered;
  if (own && own.you !== name) throw new Refusal("forbidden", msg("page-seat-link-others", { name, own: own.you }));
  if (own) {
    openGame(seat, signal);
    return NO_SCREEN;
  }
  return () => {
    const title = opponent ? t("page-seat-game-against", { name: opponent }) : t("page-seat-game");
    const take = button(t("page-seat-take", { name }), () => openGame(seat, signal), { class: "primary large" });
    return { title, body: h("section", { class: "card lone" }, heading(title), h("p", {}, t("page-seat-advice", { standing: text })), take) };
  };
}

/**
 * Nothing if the token has no seat.
 * @param {Ticket} seat
 * @param {boolean} [isFromLink] A link that was withdrawn is refused as that.
 */
async function standingOf(seat, isFromLink = false) {
  const [answer] = await ask("standings", { seats: [seat] });
  if (answer && "standing" in answer) return answer.standing;
  if (isFromLink && answer?.refused.withdrawn) throw new Refusal("forbidden", msg("page-seat-link-withdrawn"));
  if (answer && answer.refused.kind !== "forbidden") throw new Refusal(answer.refused.kind, answer.refused.reason);
  return null;
}
