export const HIT_TYPES = ['service', 'case', 'post', 'page'] as const;
export type HitType = (typeof HIT_TYPES)[number];

export interface Hit {
  title: string;
  url: string;
  type: HitType;
  summary: string;
}
