// What a redraw keeps, in a real document.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, see, visitor } from "./harness.js";

/** Runs `body` in a page, with the exports of view.js and an element to draw in. */
async function withView(body) {
  const page = await visitor(DESKTOP);
  await see(page, "Find the fleet");
  await page.route("**/view.js", (route) => route.fulfill({ path: `${import.meta.dirname}/../js/view.js` }));
  const given = await page.evaluateHandle(async () => ({
    ...(await import("/view.js")),
    root: document.body.appendChild(document.createElement("div")),
  }));
  return given.evaluate(body);
}

test("a list that is drawn again in any order keeps each row's element, and the focus and typed text in it", async () => {
  const faults = await withView(({ h, draw, root }) => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const show = (keys) => draw(root, random() < 0.5 && h("hr"), keys.map((key) => h("input", { key, name: key })), random() < 0.5 && "text");
    const inputs = () => [...root.querySelectorAll("input")];
    show(["kept"]);
    Object.assign(inputs()[0], { value: "typed" }).focus();
    return Array.from({ length: 200 }).flatMap(() => {
      const before = new Map(inputs().map((it) => [it.name, it]));
      const keys = ["kept", ...[..."abcdef"].filter(() => random() < 0.7)].sort(() => random() - 0.5);
      show(keys);
      const isRight = inputs().map(({ name }) => name).join() === keys.join() && inputs().every((it) => (before.get(it.name) ?? it) === it);
      return isRight && document.activeElement.value === "typed" ? [] : [keys.join()];
    });
  });
  assert.deepEqual(faults, []);
});

test("drawing the same again changes nothing, and a listener is the latest one", async () => {
  const found = await withView(({ h, draw, root }) => {
    const [heard, entered] = [[], []];
    const onenter = ({ localName }) => entered.push(localName);
    const show = (name, more) => draw(root, h("p", { class: "a", "--size": 2, onclick: () => heard.push(name) }, "<b>", h("svg", { onenter }), more && h("i", { onenter })));
    show("first");
    const observer = new MutationObserver(() => {});
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    show("second");
    const changes = observer.takeRecords().length;
    root.firstChild.click();
    show("third", true);
    return { changes, heard, entered, text: root.textContent, isSvg: root.querySelector("svg") instanceof SVGElement };
  });
  assert.deepEqual(found, { changes: 0, heard: ["second"], entered: ["i"], text: "<b>", isSvg: true });
});
