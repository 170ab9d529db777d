// The lesson, the drills or the mistakes that the page's address names.

import { planFor } from "../coach.js";
import { oneAtATime } from "../frame.js";
import { addressOf, detail } from "../host.js";
import { segments } from "../parts/controls.js";
import { pageHead } from "../parts/page.js";
import { deadEnd } from "../router.js";
import { store } from "../store.js";
import { msg, say, t } from "../text.js";
import { h } from "../view.js";
import { openCourse } from "./course.js";

/** @import { Screen } from "../frame.js" */
/** @import { PastGame } from "../history.js" */
/** @import { Difficulty, Plan, Source } from "../wire.js" */

/** @type {Difficulty[]} */
const DIFFICULTIES = ["easy", "medium", "hard"];

const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @type {(topic: string, difficulty: Difficulty) => Source} */
const drill = (topic, difficulty) => ({ drill: { topic, difficulty, seed: newSeed(), streak: 0 } });

export const isPracticeNamed = () => ["lesson", "drill", "own"].some(detail);

/** @type {(past: PastGame[]) => Promise<Screen>} */
export async function openPractice(past) {
  const { plan } = await planFor(past);
  const sources = sourcesNamed(plan, past);
  if (sources.length === 0) {
    return () => ({ ...(detail("own") ? deadEnd(msg("practice-mistakes"), msg("practice-no-mistakes")) : deadEnd(msg("page-not-found"), msg("page-not-found-advice"))), place: "learn" });
  }
  const [state, set] = store({ course: await openCourse(sources) });
  const change = oneAtATime(async (/** @type {Source} */ source) => set({ course: await openCourse([source]) }));

  return () => {
    const { source, title } = state.course.exercise();
    const drills = "lesson" in source && plan.drills.some(({ topic }) => topic === source.lesson.topic) && addressOf("learn", { drill: source.lesson.topic });
    const ways = [h("a", { class: "button primary large", href: addressOf("learn") }, t("practice-back")), drills && h("a", { class: "button", href: drills }, t("practice-on-to-drills"))];
    const options = DIFFICULTIES.map((difficulty) => /** @type {[string, string]} */ ([difficulty, t("practice-difficulty", { difficulty })]));
    const choice = "drill" in source && segments(t("practice-difficulty-choice"), options, source.drill.difficulty, (it) => change(drill(source.drill.topic, /** @type {Difficulty} */ (it))));
    return { title: say(title), body: h("div", { class: "page practice" }, pageHead(say(title), "learn"), state.course.view(ways, choice)) };
  };
}

/** @type {(plan: Plan, past: PastGame[]) => Source[]} */
function sourcesNamed({ lessons, drills, mistakes }, past) {
  const lesson = lessons.find(({ topic }) => topic === detail("lesson"));
  const drilled = drills.find(({ topic }) => topic === detail("drill"));
  if (lesson) return [{ lesson: { topic: lesson.topic, step: 0, seed: newSeed() } }];
  if (drilled) return [drill(drilled.topic, drilled.difficulty ?? "easy")];
  return (detail("own") ? mistakes : []).flatMap(([id, shot]) =>
    past.flatMap(({ record, shown }) => (shown?.summary.id === id && shown.summary.you ? [{ shot: { record, side: shown.summary.you, shot, seed: newSeed() } }] : [])).slice(0, 1),
  );
}
