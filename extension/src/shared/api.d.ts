// The server's requests and replies, as docs/api.md describes them.

export type Polarity = "positive" | "negative" | "neutral";

export interface RankRequest {
  product: { title: string | null; breadcrumbs: string[] };
  dictionary: string | null;
  reviews: { id: string; title: string | null; text: string; rating: number | null }[];
}

export interface ScoredReview {
  id: string;
  helpfulness: number | null;
  /** Null outside English, as is `helpful`. */
  gain: number | null;
  helpful: boolean | null;
  information: number | null;
  category: "informative" | "average" | "poor" | null;
  polarity: Polarity | null;
  features: { name: string; polarity: Polarity; terms: string[]; quote: string }[];
  reasons: string[];
  flags: string[];
}

export interface RankReply {
  model: string;
  dictionary: string;
  order: string[];
  reviews: ScoredReview[];
  features: { name: string; reviews: number; positive: number; negative: number }[];
}
