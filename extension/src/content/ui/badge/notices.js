import * as reviewTraits from "../review-traits.js";

/** @import { PlainReview } from "../ui-types.js" */

const BY_FLAG = Object.entries({
  safety: "noticeSafety",
  "free-product": "noticeFreeProduct",
  "not-used-yet": "noticeNotUsedYet",
  "chatbot-wording": "noticeChatbot",
  "other-product": "noticeOtherProduct",
  duplicate: "noticeDuplicate",
  stuffing: "noticeStuffing",
  "unsupported-language": "noticeLanguage",
});

/**
 * The facts about a review that show without a click, most serious first, as keys of `_locales`.
 * @param {PlainReview} review
 */
export function noticesOf(review) {
  const keys = BY_FLAG.filter(([flag]) => reviewTraits.has(review, flag)).map(([, key]) => key);
  return review.preview ? [...keys, "noticePreview"] : keys;
}
