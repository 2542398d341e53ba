// The parts of a verdict that the Judge and Test views share.

import { make } from "./dom.js";
import { fromServer, isKey, paragraph, say } from "./language.js";

/** @import { Judgement, Mistake } from "./api.js" */

const MOST_LEADS = 3;
/** The mistakes whose ids match one of these differ only in how many moves they touch, so one lead stands for all. */
const FAMILIES = [/corners?-not-checked$/, /^missing-/];
const HEADLINES = /** @type {const} */ (["accepted", "runtime_error", "time_limit_exceeded", "output_limit_exceeded"]);

/** @param {string} verdict  Or a reason, most of which are a wrong answer. */
export function headline(verdict) {
  const key = HEADLINES.find((known) => known === verdict) ?? "wrong_answer";
  return paragraph(key, {}, key === "accepted" ? "headline good" : "headline bad");
}

/** @param {Judgement} judgement */
export function explanation({ reason, message, expected }) {
  const details = fromServer(message, "note");
  if (reason === "over_limit" && expected.outcome === "over_limit") return [paragraph("noWayInTime"), details];
  return reason && isKey(reason) ? [paragraph(reason), details] : [details];
}

/** @param {Mistake[] | null} suspects */
export function suspectCards(suspects) {
  const family = (/** @type {Mistake} */ { id }) => FAMILIES.find((ids) => ids.test(id)) ?? id;
  const distinct = (suspects ?? []).filter((one, nth, all) => all.map(family).indexOf(family(one)) === nth);
  const cards = distinct
    .slice(0, MOST_LEADS)
    .map(({ description, fix }) =>
      make("div", { className: "suspect" }, fromServer(description), fromServer(fix, "note")),
    );
  return cards.length > 0 ? [say(make("h2"), "suspects"), ...cards] : [];
}
