// Chooses the screen for the page's address.

import { getCatalog } from "./api.js";
import { keepGame, keptGame } from "./memory.js";
import { showAdvisor } from "./screens/advisor.js";
import { showDaily } from "./screens/daily.js";
import { showHome } from "./screens/home.js";
import { showJoin } from "./screens/join.js";
import { showRoom } from "./screens/room.js";
import { reasonFor, showDeadEnd } from "./shell.js";

/** @import { Ticket } from "./wire.js" */

async function start() {
  const catalog = await getCatalog();
  /** @param {Ticket} seat */
  const sit = (seat) => {
    const path = `/g/${seat.id}`;
    keepGame(seat.id, { token: seat.token });
    if (location.pathname !== path) history.pushState(null, "", path);
    showRoom(catalog, seat);
  };
  const id = /^\/g\/([^/]+)$/.exec(location.pathname)?.[1];
  const token = id && keptGame(id)?.token;
  if (id && token) sit({ id, token });
  else if (id) await showJoin(catalog, id, sit);
  else if (location.pathname === "/advisor") showAdvisor(catalog);
  else if (location.pathname === "/daily") await showDaily(catalog);
  else if (location.pathname === "/") showHome(catalog, sit);
  else showDeadEnd("No such page", "Check the link that you were given.");
}

addEventListener("popstate", () => location.reload());
start().catch((error) => showDeadEnd("This cannot be opened", reasonFor(error)));
