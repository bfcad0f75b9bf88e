export const OPEN_STAGES = ['new', 'contacted', 'offered'] as const;
export const STAGES = [...OPEN_STAGES, 'won', 'lost', 'closed'] as const;
export type Stage = (typeof STAGES)[number];

export const isOpen = (stage: string): boolean => OPEN_STAGES.some((one) => one === stage);

/** As a condition on the table of leads. Spam is not open, whatever its stage. */
export const IS_OPEN = `(NOT is_spam AND stage IN (${OPEN_STAGES.map((stage) => `'${stage}'`).join()}))`;
