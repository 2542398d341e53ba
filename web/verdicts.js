// The parts of a verdict that the Judge and Test views share.

import { make } from "./dom.js";
import { bilingual, isKey, paragraph, say } from "./language.js";
import { KOREAN_MISTAKES } from "./mistakes-ko.js";

/** @import { Judgement, Mistake } from "./api.js" */

/** @param {boolean} accepted */
export const headline = (accepted) =>
  accepted ? paragraph("accepted", {}, "headline good") : paragraph("wrong_answer", {}, "headline bad");

/** @param {Judgement} judgement */
export function explanation({ reason, message }) {
  const details = make("p", { lang: "en", className: "note" }, message);
  return reason && isKey(reason) ? [paragraph(reason), details] : [details];
}

/** @param {Mistake[] | null} suspects */
export function suspectCards(suspects) {
  const cards = (suspects ?? []).map(({ id, description, fix }) => {
    const [koreanDescription, koreanFix] = KOREAN_MISTAKES[id] ?? [];
    return make(
      "div",
      { className: "suspect" },
      bilingual(description, koreanDescription),
      bilingual(fix, koreanFix, "note"),
    );
  });
  return cards.length > 0 ? [say(make("h2"), "suspects"), ...cards] : [];
}
