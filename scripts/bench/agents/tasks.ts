/** What the visitor asks of their agent, with the right answers from the content. A task may not fit every site. */
import type { Priority } from '../../../src/inquiry/answers.ts';
import { isPriced } from '../../../src/site/format.ts';
import type { Locale, Page, Range, ServicePage } from '../../../src/site/types.ts';

/** An agent is given the `name`. It has to find the `id` on the site. */
export interface Choice {
  id: string;
  name: string;
}

export interface Wish {
  name: string;
  priority: Priority;
  /** For an item that the site has a price for. */
  featureId?: string;
}

export interface Inquiry {
  service: Choice;
  timeframe: Choice;
  typed: Record<'message' | 'name' | 'email', string>;
  scope: Wish[];
}

export interface Question {
  /** What a model would search for. */
  keywords: string;
  answer: string;
  /** The one case study whose text has the answer. */
  source: Pick<Page, 'title' | 'path'>;
}

export interface Budget {
  amount: number;
  affordable: string[];
}

const FEATURES: Priority[] = ['must', 'must', 'must', 'nice'];
const OWN_WISHES: Wish[] = [
  { name: 'Delivery dates per branch', priority: 'must' },
  { name: 'Import of our old orders', priority: 'must' },
  { name: 'Gift cards', priority: 'nice' },
  { name: 'Spare parts finder', priority: 'later' },
];

const QUESTIONS: Omit<Question, 'source'>[] = [
  // What does the wholesaler's shop do with orders while the ERP is down?
  { keywords: 'wholesaler orders ERP down', answer: 'price subject to confirmation' },
  // How often does the roastery roast?
  { keywords: 'how often roastery roasts', answer: 'twice a week' },
  // What does the machine builder's inquiry form ask for?
  { keywords: 'machine builder inquiry form asks', answer: 'Material, throughput and distance' },
];

const hasRange = (service: ServicePage): service is ServicePage & { price: Range } =>
  service.price !== undefined && service.price.from < service.price.to;

export const pricedService = ({ services }: Locale): (Choice & { price: Range }) | undefined => services.find(hasRange);

/** The lowest of the form's budgets that is enough for some services, but not for all. */
export function budgetFor({ services, questionnaire }: Locale): Budget | undefined {
  const priced = services.filter(isPriced);
  return questionnaire.budgets
    .map(({ to: amount = 0 }) => ({
      amount,
      affordable: priced.filter(({ price, monthly }) => (price ?? monthly)!.from <= amount).map(({ name }) => name),
    }))
    .find(({ affordable }) => affordable.length > 0 && affordable.length < priced.length);
}

/** Those whose answer stands in the text of one case study, and in no summary or other page's text. */
export function questionsFor({ pages }: Locale, questions = QUESTIONS): Question[] {
  const all = [...pages.values()];
  return questions.flatMap(({ keywords, answer }) => {
    const [source, ...others] = all.filter(({ body }) => body.markdown.includes(answer));
    const isOnlyThere = others.length === 0 && !all.some(({ summary }) => summary.includes(answer));
    return source?.kind === 'case' && isOnlyThere ? { keywords, answer, source } : [];
  });
}

export function simpleInquiry({ services, questionnaire }: Locale): Inquiry | undefined {
  const service = services.find(({ features }) => features.length >= FEATURES.length) ?? services[0];
  const [timeframe] = questionnaire.timeframes;
  const message = 'Our dealers still order by email. We would like them to order online.';
  const typed = { message, name: 'Test Name', email: 'test@firma.example' };
  return service && timeframe && { service, timeframe, typed, scope: [] };
}

export function scopedInquiry(locale: Locale): Inquiry | undefined {
  const simple = simpleInquiry(locale);
  const features = locale.services.find(({ id }) => id === simple?.service.id)?.features ?? [];
  if (!simple || features.length < FEATURES.length) return undefined;
  const listed = FEATURES.map((priority, index) => {
    const { id, name } = features[index]!;
    return { name, priority, featureId: id };
  });
  return { ...simple, scope: [...listed, ...OWN_WISHES] };
}
