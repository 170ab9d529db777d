// What opening a link to a game shows. Only a button takes a seat, so a preview cannot.

import { ask } from "../api.js";
import { icon } from "../art/icons.js";
import { oneAtATime, reasonFor } from "../frame.js";
import { forgetGame, keepGame, keptGame, prefer, preferences } from "../memory.js";
import { playerName } from "../names.js";
import { button, form, heading, iconButton, nameField, submitButton } from "../parts/controls.js";
import { getPreset } from "../presets.js";
import { randomHex } from "../referee.js";
import { Refusal } from "../refusal.js";
import { deadEnd, failure, openGame } from "../router.js";
import { store } from "../store.js";
import { msg, say, sentence, t } from "../text.js";
import { after, patience } from "../timers.js";
import { titleAgainst } from "../titles.js";
import { classes, h } from "../view.js";
import { calledOff } from "./follow.js";
import { homeLink } from "./game-bar.js";
import { openHowToPlay } from "./how-to-play.js";
import { lobby, terms } from "./lobby.js";

/** @import { Page, Screen } from "../frame.js" */
/** @import { Catalog, Ticket, Value } from "../wire.js" */

/** While another is being opened. @type {Screen} */
const NO_SCREEN = () => null;
/** After this long with no answer, Join says that it is still trying. */
const SLOW_MS = 3000;

/** For someone whom the game has no place for, if that is what `error` says. @type {(error: any) => (() => Page) | null} */
function turnedAway(error) {
  if (error?.kind === "called-off") return () => calledOff(msg("page-join-called-off"));
  if (error?.kind === "seat-taken") return () => deadEnd(msg("page-join-full"), msg("page-join-full-advice"), { ways: h("p", { class: "note" }, t("page-join-elsewhere")) });
  return error?.kind === "no-such-game" || error?.kind === "other-version" ? () => failure(msg("page-game-closed"), error) : null;
}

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
  /** The screen that a refusal leads to. Any other failure may pass. @param {unknown} error */
  const screenAfter = async (error) => {
    const screen = turnedAway(error);
    if (!screen) throw error;
    return (await sitIfSeated()) ? NO_SCREEN : screen;
  };
  const invitation = await ask("invitation", null, { seat: { id, token: "" }, signal: patience() }).catch(screenAfter);
  signal.throwIfAborted();
  if (typeof invitation === "function") return invitation;
  const { rules, host, hostsLink } = invitation;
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
  const [state, set] = store({
    name: preferences().name ?? "",
    /** How the latest Join is going, if not well. @type {Value | null} */
    trouble: null,
    /** @type {Screen | null} */
    instead: null,
  });

  async function takeSeat() {
    const [{ name }, seat] = [state, { id, token: storedKey() ?? key }];
    prefer({ name });
    keepGame(id, { title: titleAgainst(preset.title, host) });
    try {
      await ask("join", { name }, { seat, signal: patience() });
      openGame(seat, signal);
    } catch (error) {
      set({ instead: await screenAfter(error) });
      if (!keptGame(id)?.token) forgetGame(id);
    }
  }

  const join = oneAtATime(async () => {
    set({ trouble: null });
    const cancel = after(SLOW_MS, () => set({ trouble: msg("page-join-slow") }), signal);
    await takeSeat().catch((error) => set({ trouble: reasonFor(error) }));
    cancel();
  });

  return () => {
    if (state.instead) return state.instead();
    const bar = h("div", { class: "bar" }, homeLink(""), iconButton("help", t("page-how-to-play"), () => openHowToPlay(preset), { "aria-haspopup": "dialog" }));
    const panel = form(
      join,
      {},
      h("div", { class: "card" }, terms(preset, invitation, say(preset.summary))),
      nameField(catalog, t("page-your-name"), state.name, (name) => set({ name })),
      submitButton(t("page-join"), join),
      h("p", { class: classes("note progress", !join.isBusy && "wrong"), role: "status" }, state.trouble !== null && sentence(state.trouble)),
    );
    return { title: t("page-join-title"), body: lobby(bar, t("page-join-challenge", { name: playerName(host) }), t("page-join-motto"), panel) };
  };
}

/**
 * For a player's own link, which holds a seat's token.
 * @param {Ticket} seat
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function openSeatLink(seat, signal) {
  const held = keptGame(seat.id)?.token;
  const [offered, own] = await Promise.all([standingOf(seat, true), held ? standingOf({ ...seat, token: held }) : null]);
  if (!offered) throw new Refusal("forbidden", msg("page-seat-link-broken"));
  const [{ opponent, text }, name] = [offered, playerName(offered.you)];
  if (own && own.you !== offered.you) throw new Refusal("forbidden", msg("page-seat-link-others", { name, own: playerName(own.you) }));
  if (own) {
    openGame(seat, signal);
    return NO_SCREEN;
  }
  return () => {
    const title = opponent ? t("page-seat-game-against", { name: playerName(opponent) }) : t("page-seat-game");
    const take = button(t("page-seat-take", { name }), () => openGame(seat, signal), { class: "primary large" });
    return { place: "play", title, body: h("section", { class: "card lone" }, icon("phone"), heading(title), h("p", {}, t("page-seat-advice", { standing: text })), take) };
  };
}

/**
 * Nothing if the token has no seat.
 * @param {Ticket} seat
 * @param {boolean} [isFromLink] A link that was withdrawn is refused as that.
 */
async function standingOf(seat, isFromLink = false) {
  const [answer] = await ask("standings", { seats: [seat] }, { signal: patience() });
  if (answer && "standing" in answer) return answer.standing;
  if (isFromLink && answer?.refused.withdrawn) throw new Refusal("forbidden", msg("page-seat-link-withdrawn"));
  if (answer && answer.refused.kind !== "forbidden") throw new Refusal(answer.refused.kind, answer.refused.reason);
  return null;
}
