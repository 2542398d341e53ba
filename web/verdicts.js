// The parts of a verdict that the Judge and Test views share.

import { make } from "./dom.js";
import { fromServer, isKey, paragraph, say } from "./language.js";

/** @import { Judgement, Mistake } from "./api.js" */

/** @param {boolean} accepted */
export const headline = (accepted) =>
  accepted ? paragraph("accepted", {}, "headline good") : paragraph("wrong_answer", {}, "headline bad");

/** @param {Judgement} judgement */
export function explanation({ reason, message }) {
  const details = fromServer(message, "note");
  return reason && isKey(reason) ? [paragraph(reason), details] : [details];
}

/** @param {Mistake[] | null} suspects */
export function suspectCards(suspects) {
  const cards = (suspects ?? []).map(({ description, fix }) =>
    make("div", { className: "suspect" }, fromServer(description), fromServer(fix, "note")),
  );
  return cards.length > 0 ? [say(make("h2"), "suspects"), ...cards] : [];
}
