export const HIT_TYPES = ['service', 'case', 'post', 'page'] as const;
export type HitType = (typeof HIT_TYPES)[number];

export interface Hit {
  title: string;
  url: string;
  type: HitType;
  summary: string;
  /** Plain text around the match, if the page's text has words of the query that its title and summary lack. */
  passage?: string;
}
