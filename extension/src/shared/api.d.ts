// The server's requests and replies, as docs/api.md describes them.

export type Polarity = "positive" | "negative" | "neutral";

export interface RankRequest {
  product: { title: string | null; breadcrumbs: string[] };
  dictionary: string | null;
  query?: string;
  reviews: { id: string; title: string | null; text: string; rating: number | null }[];
}

export interface ScoredReview {
  id: string;
  language: string;
  helpfulness: number | null;
  /** Null outside English, as is `helpful`. */
  gain: number | null;
  helpful: boolean | null;
  information: number | null;
  category: "informative" | "average" | "poor" | null;
  polarity: Polarity | null;
  features: { name: string; polarity: Polarity; terms: string[]; quote: string }[];
  reasons: string[];
  reason_codes: string[];
  flags: string[];
  /** With a query, from 0 to 1. */
  relevance?: number | null;
  /** With a query, the clause that answers it, if the review has one. */
  answer?: string | null;
}

export interface RankReply {
  model: string;
  dictionary: string;
  order: string[];
  reviews: ScoredReview[];
  features: { name: string; reviews: number; positive: number; negative: number }[];
  /** The most important first, within each polarity. A finding's first mention is its headline. */
  findings: { polarity: "positive" | "negative"; safety: boolean; mentions: { id: string; quote: string }[] }[];
}
