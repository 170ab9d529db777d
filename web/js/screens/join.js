// What a friend sees on opening a link. Only the button takes the seat, so a preview cannot.

import { getInvitation, getPreset, joinGame } from "../api.js";
import { form, h } from "../dom.js";
import { keptGame, prefer, preferences } from "../memory.js";
import { heading, oneAtATime, setTitle, show } from "../shell.js";
import { silhouettes } from "../ships.js";
import { presetTitle } from "../words.js";
import { nameField } from "./name-field.js";

/**
 * @param {import("../wire.js").Catalog} catalog
 * @param {string} id
 * @param {(seat: import("../wire.js").Ticket) => void} sit
 */
export async function showJoin(catalog, id, sit) {
  const pendingKey = () => (preferences().joining?.id === id ? preferences().joining?.key : undefined);
  /** @param {string} name */
  const takeSeat = async (name) => {
    // Another tab may have joined since this one opened.
    const token = keptGame(id)?.token;
    const key = pendingKey() ?? crypto.getRandomValues(new Uint32Array(8)).join("-");
    prefer({ name, joining: { id, key } });
    sit(token ? { id, token } : await joinGame(id, { name, key }));
  };
  if (pendingKey()) return takeSeat(preferences().name ?? "");

  const { rules, host } = await getInvitation(id);
  const preset = await getPreset(catalog, rules);
  const name = nameField(catalog, "Your name", preferences().name);
  const join = oneAtATime(() => takeSeat(name.input.value));
  setTitle("Join a game");
  show(
    form(
      join,
      { class: "card lone" },
      heading(`${host} challenges you`),
      h("p", {}, h("strong", {}, `${presetTitle(preset.kind)}. `), preset.summary),
      silhouettes(preset),
      name.element,
      h("button", { class: "primary large" }, "Join the game"),
    ),
  );
}
