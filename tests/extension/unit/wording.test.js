import assert from "node:assert/strict";
import { test } from "node:test";
import {
  endsInEllipsis,
  hasPrice,
  hasSentence,
  isName,
  isProse,
  isQuestion,
} from "../../../extension/src/content/find/text/wording.js";

const CASES = {
  hasPrice: {
    yes: ["$19.99", "19,99 €", "Rs. 499", "129 zł", "1200円", "CHF 20"],
    no: ["19.99", "5 kroner lighter", "Size 10"],
  },
  isName: { yes: ["Ada", "by Ada L.", "Émile Zola", "Анна"], no: ["ada", "Great!", "Works as it should", "Size: M"] },
  isQuestion: { yes: ["Is it loud?", '"Does it fit?" ', "静かですか？"], no: ["Loud? Not at all.", ""] },
  hasSentence: { yes: ["It works.", "Love it! Five stars", "静かです。"], no: ["Ada L.", "4.5", "Read more"] },
  isProse: { yes: ["It works.", "word ".repeat(13), "静".repeat(25)], no: ["Verified purchase", "静".repeat(24)] },
  endsInEllipsis: { yes: ["It was...", "It was…", "It was […]"], no: ["Well... it works", "It works."] },
};

for (const predicate of [hasPrice, isName, isQuestion, hasSentence, isProse, endsInEllipsis]) {
  const { name } = predicate;
  const { yes, no } = CASES[name];
  for (const text of yes) test(`${name} accepts "${text}"`, () => assert.ok(predicate(text)));
  for (const text of no) test(`${name} rejects "${text}"`, () => assert.ok(!predicate(text)));
}
