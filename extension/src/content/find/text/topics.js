// The words by which a page calls something reviews, questions or comments. A missing language loses only this signal.

/**
 * A test for any of some patterns in lower case. Long patterns that ignore case are slow to compile.
 * @param {string[]} lines
 */
function anyOf(...lines) {
  const pattern = new RegExp(lines.join("|"));
  return { test: (/** @type {string} */ text) => pattern.test(text.toLowerCase()) };
}

const REVIEWS = anyOf(
  "(?<!p)review(?!e[dr])|testimonial|bewertung|rezension|erfahrungsbericht|kunden(stimmen|meinung)|\\bavis\\b|témoignage",
  "opini(ón|on[ei]s?|ões|e|i)|reseña|valoraci|testimoni|avaliaç|depoimento|recen[sz]|beoordeling|ervaringen|omdöme",
  "anmeldelse|omtale|arvostelu|hodnocení|értékelés|vélemény|değerlendirme|αξιολογ|κριτικ|отзыв|відгук|ulasan|đánh giá",
  "รีวิว|تقييم|آراء|مراجعات|ביקורות|חוות דעת|समीक्षा|レビュー|口コミ|クチコミ|お客様の声|评价|評價|点评|리뷰|후기|상품평",
  "\\b(seller|customer|buyer|guest|client|patient)s?'? (feedback|comments|experiences)|comment\\w+ (des? |de los |dos? )?client",
  "\\b(customers?|guests|clients|buyers|people) (say|said|are saying|think|loved)\\b",
  "sagen unsere kunden|kunden sagen|dicen (nuestros|los) clientes|disent nos clients|klanten zeggen|klanten vinden|cosa dicono|dicono di noi",
  "happy customers|guest ?book|gästebuch|livre d.or",
);
const QUESTIONS = anyOf(
  "question|answer|\\bask(ed)?\\b|faq|q ?& ?a|(\\b|_)(qa|qna)(\\b|_)|frage|pregunta|pergunta|dúvida|domand|vragen|pytani",
  "fråg|spør(gs|s)mål|kysymy|dotaz|kérdés|întreb|\\bsoru|ερωτήσ|вопрос|питанн|pertanyaan|hỏi|คำถาม|أسئلة|שאלות|質問",
  "问答|問答|問い?合わ?せ|提问|咨询|문의|질문",
);
const COMMENTS = anyOf(
  "comment|kommentar|comentario|discussion|forum|replies|responses|thoughts on|комментари|コメント",
);
/** These mean comments under an article, and reviews under a product. */
const REVIEWS_IN_A_SHOP = anyOf("feedback|yorum|评论|評論|ความคิดเห็น|نظرات|comentários");
const NO_REVIEWS = anyOf(
  "\\(0\\)|^0 \\D+$|\\bno (customer )?reviews|be the first to (review|write|leave|rate)|none yet|noch keine|aucun avis|pas encore|no hay|nessuna recens",
  "nog geen|brak opinii|нет отзыв|отзывов (пока )?нет|ありません|暂无|없습니다",
);
/** In "Kettle review", "The year in review" and "Review your order" the word names no list. Nor does a column's "Opinión". */
const NOT_A_LIST = anyOf('[a-z”"] review\\b(?! ?\\(\\d)|^review [a-z]|^opini[oó]n$');
const BY_CRITICS = anyOf("editor|expert|critic\\b|critics|\\bpress|media review|professional|redaktion|experten");
const BY_CUSTOMERS = anyOf("customer|user|owner|guest|buyer|travell?er|kunden|client|klant|покупател|クチコミ|口コミ");
/** What a shop writes in each review: "Was this review helpful?", "Verified buyer". */
const IN_A_REVIEW = anyOf(
  "(this|report) review|reviewed (on|in|by)|(verified|certified) (buyer|purchase|customer|owner|review)",
  "recommends? this|^(not )?recommended$",
  "diese (bewertung|rezension)|verifizierter kauf|cet avis|cette évaluation|^(non )?recommandé$|achat vérifié|esta (opinión|reseña|avaliação)",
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

/** @param {string} caption One that has a word for reviews. */
export const namesAList = (caption) => !NOT_A_LIST.test(caption) || /^(customer|product|user) review$/i.test(caption);

/** @param {string} heading */
export const namesCritics = (heading) => BY_CRITICS.test(heading);

/**
 * Whether a heading says that customers wrote the reviews, or counts them as shops do.
 * @param {string} heading
 */
export const namesCustomers = (heading) => BY_CUSTOMERS.test(heading) || /\d+\)|\d \D{0,12}reviews/i.test(heading);

/** @param {string} text */
export const saysNoReviews = (text) => NO_REVIEWS.test(text);

/** @param {string} text */
export const callsItselfReview = (text) => IN_A_REVIEW.test(text);

/** @param {string} text */
export const callsItselfQuestion = (text) => IN_A_QUESTION.test(text);
