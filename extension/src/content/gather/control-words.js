// What a control's words say that it does. Every word must be accounted for, so that "Learn more", "More like this" and
// "Next product" mean nothing here.

import { topicsIn } from "../find/text/topics.js";

/** @typedef {"more" | "all" | "next" | "previous"} Meaning */

const LONGEST_LABEL = 60;

/** The letters of the common scripts. Every page would pay 1 ms to build these with `\p{L}`. */
const LETTER = "[a-zÀ-ÖØ-öø-\\u1fff\\u3040-\\ud7ff]";

/**
 * Matches any of some words in lower case. Those of scripts without spaces match anywhere.
 * @param {string} spaced
 * @param {string} unspaced
 */
const anyWord = (spaced, unspaced) => new RegExp(`(?<!${LETTER})(?:${spaced})(?!${LETTER})|${unspaced}`, "g");

/** @type {[Meaning, RegExp][]} */
const MEANINGS = [
  [
    "previous",
    anyWord(
      "prev|previous|back|newer|zurück|vorherige[rs]?|précédente?s?|anterior(?:es)?|precedent[ei]|indietro|vorige|poprzedni[ae]|föregående|forrige|edellinen|předchozí|önceki|назад|предыдущая",
      "前へ|前の|上一[页頁]|이전",
    ),
  ],
  [
    "next",
    anyWord(
      "next|older|weiter|nächste[nrs]?|suivante?s?|siguientes?|successiv[aoei]|avanti|próxim[ao]s?|seguintes?|volgende|następn[ae]|nästa|næste|neste|seuraava|další|sonraki|далее|впер[её]д|следующая",
      "次へ|次の|下一[页頁]|다음",
    ),
  ],
  [
    "more",
    anyWord(
      "more|additional|mehr|weitere|plus|davantage|autres|más|altr[eio]|più|mais|meer|więcej|fler|flere|mer|mere|lisää|více|daha fazla|ещ[её]|больше|більше|lainnya|thêm|المزيد",
      "もっと|さらに|更多|더",
    ),
  ],
  ["all", anyWord("all|alle|tous|toutes|tod[ao]s|tutt[ei]|wszystkie|alla|tüm|все", "すべて|全て|全部|所有|전체")],
];
const FILLERS = anyWord(
  [
    "show|load|see|view|read|display|get|go|to|the|of|for|this|page|customer|user|product(?= review)|ratings?|results|remaining|left|and|button|(?<=this )(?:item|product)",
    "anzeigen|zeigen|laden|ansehen|sehen|lesen|zur|seite|von|voir|afficher|charger|lire|les|la|de|d|à|aller|clients?|ver|mostrar|cargar",
    "leer|las|los|ir|a|página|carregar|as|os|mostra|carica|vedi|visualizza|leggi|le|di|vai|pagina|toon|tonen|bekijk|lees|laad",
    "pokaż|zobacz|załaduj|strona|visa|vis|se|ladda|sida|side|näytä|sivu|zobrazit|göster|yükle|sayfa|показать|загрузить|страница|lihat|xem",
  ].join("|"),
  "見る|表示する|表示|読み込む|読む|ページ|[をのへ件]|查看|加[载載]|显示|顯示|[条條]|보기|페이지",
);
const REVIEWS_WITHOUT_SPACES = /レビュー|口コミ|クチコミ|评[价论]|評[價論]|리뷰|후기/g;

/** @param {string} word */
function isWordForReviews(word) {
  const { reviews, reviewsInAShop, comments } = topicsIn(word);
  return reviews || reviewsInAShop || (comments && /^(commentaire|comentario)/.test(word));
}

/**
 * @param {string} label
 * @returns {{ meaning: Meaning | "other" | null, namesReviews: boolean }} "other" is for a label such as "More colours",
 *   and null for one with no word that is known here.
 */
export function readLabel(label) {
  if (label.length > LONGEST_LABEL) return { meaning: "other", namesReviews: false };
  const lower = label.toLowerCase();
  const found = MEANINGS.filter(([, words]) => lower.search(words) >= 0);
  const rest = found.reduce((text, [, words]) => text.replace(words, " "), lower).replace(FILLERS, " ");
  const words = rest.replace(REVIEWS_WITHOUT_SPACES, " reviews ").match(/[\p{L}\p{M}]+/gu) ?? [];
  const namesReviews = words.some(isWordForReviews);
  if (found.length === 0) return { meaning: null, namesReviews };
  // "Read more" expands one text, and "See all" could lead anywhere.
  const isVague = !namesReviews && (found[0][0] === "all" || /\b(read|lesen|lire|leer|leggi|lees)\b|読む/.test(lower));
  return { meaning: words.every(isWordForReviews) && !isVague ? found[0][0] : "other", namesReviews };
}
