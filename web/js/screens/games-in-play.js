import { h } from "../dom.js";
import { addressOf } from "../host.js";
import { keptGames } from "../memory.js";

/** Links to the games that can go on, if there are any. */
export function gamesInPlay() {
  const links = keptGames()
    .filter((game) => game.title && !game.finished)
    .map(({ id, title, seen }) => {
      const when = new Date(seen).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
      return h("li", {}, h("a", { class: "button", href: addressOf(`g/${id}`) }, title, h("small", {}, when)));
    });
  return links.length > 0 && h("section", { class: "resume" }, h("h2", {}, "Continue"), h("ul", {}, ...links));
}
