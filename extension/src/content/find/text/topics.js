// The words by which a page calls something reviews, questions or comments. A missing language loses only this signal.

/** @param {string[]} lines */
const anyOf = (...lines) => new RegExp(lines.join("|"), "i");

const REVIEWS = anyOf(
  "(?<!p)review(?!e[dr])|testimonial|bewertung|rezension|erfahrungsbericht|kunden(stimmen|meinung)|\\bavis\\b|témoignage",
  "opini(ón|on[ei]s?|ões|e|i)|reseña|valoraci|testimoni|avaliaç|depoimento|recen[sz]|beoordeling|ervaringen|omdöme",
  "anmeldelse|omtale|arvostelu|hodnocení|értékelés|vélemény|değerlendirme|αξιολογ|κριτικ|отзыв|відгук|ulasan|đánh giá",
  "รีวิว|تقييم|مراجعات|ביקורות|חוות דעת|समीक्षा|レビュー|口コミ|クチコミ|お客様の声|评价|評價|点评|리뷰|후기|상품평",
  "\\b(seller|customer|buyer|guest|client)s?'? (feedback|comments)|comment\\w+ (des? |de los |dos? )?client",
  "\\b(customers?|guests|clients|buyers|people) (say|said|are saying|think|loved?)\\b",
  "sagen unsere kunden|kunden sagen|dicen (nuestros|los) clientes|disent nos clients|klanten zeggen|dicono di noi",
);
const QUESTIONS = anyOf(
  "question|answer|\\bask(ed)?\\b|faq|q ?& ?a|(\\b|_)(qa|qna)(\\b|_)|frage|pregunta|pergunta|dúvida|domand|vragen|pytani",
  "fråg|spør(gs|s)mål|kysymy|dotaz|kérdés|întreb|\\bsoru|ερωτήσ|вопрос|питанн|pertanyaan|hỏi|คำถาม|أسئلة|שאלות|質問",
  "问答|問答|提问|咨询|문의|질문",
);
const COMMENTS = anyOf(
  "comment|kommentar|comentario|discussion|forum|replies|responses|thoughts on|комментари|コメント",
);
/** Comments under an article, but the usual word for reviews in a shop. */
const REVIEWS_IN_A_SHOP = anyOf("yorum|评论|評論|ความคิดเห็น|نظرات|comentários");
const NO_REVIEWS = anyOf(
  "\\(0\\)|^0 \\D+$|\\bno (customer )?reviews|be the first|none yet|noch keine|aucun avis|pas encore|no hay|nessuna recens",
  "nog geen|brak opinii|нет отзыв|отзывов (пока )?нет|ありません|暂无|없습니다",
);
/** What a shop writes in each review: "Was this review helpful?", "Verified buyer". */
const IN_A_REVIEW = anyOf(
  "(this|report) review|reviewed (on|in|by)|verified (buyer|purchase|customer|owner|review)|recommends? this",
  "diese (bewertung|rezension)|verifizierter kauf|cet avis|achat vérifié|esta (opinión|reseña|avaliação)",
  "compra verificada|questa recensione|acquisto verificato|deze review|отзыв полезен|このレビュー",
);
const IN_A_QUESTION = anyOf(
  "(this|best|\\d) (question|answer)|(asked|answered) (by|on)|diese (frage|antwort)|cette (question|réponse)",
  "esta (pregunta|respuesta|pergunta|resposta)|questa (domanda|risposta)",
);

/**
 * What a heading, or the names of an element, speak of.
 * @param {string} label
 */
export const topicsIn = (label) => ({
  reviews: REVIEWS.test(label),
  reviewsInAShop: REVIEWS_IN_A_SHOP.test(label),
  questions: QUESTIONS.test(label),
  comments: COMMENTS.test(label),
});

/** @param {string} text */
export const saysNoReviews = (text) => NO_REVIEWS.test(text);

/** @param {string} text */
export const callsItselfReview = (text) => IN_A_REVIEW.test(text);

/** @param {string} text */
export const callsItselfQuestion = (text) => IN_A_QUESTION.test(text);
