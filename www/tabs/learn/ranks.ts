import { type Position, rankTerms } from "#rules";

/** Whether the blank counts as the largest value or as 0. */
export type BlankRank = "last" | "first";

/** A board's Cantor rank, the terms that add up to it, and the number of slots that all the ranks need. */
export function rankOf({ text, cells }: Position, blank: BlankRank = "last") {
  const terms = rankTerms(text, blank);
  const products = terms.map(([digit, factorial]) => digit * factorial);
  return { terms, products, rank: products.reduce((sum, term) => sum + term), slots: terms[0][1] * cells.length };
}
