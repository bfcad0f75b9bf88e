/** The declarative tool is the form itself: the browser derives its schema from these attributes and the controls. */
import { askedFields, NOT_SURE, REQUIRED_FIELDS, type Field } from '../inquiry/answers.ts';
import type { Offer } from '../site/types.ts';
import type { ToolListing } from './tool.ts';

export type FillableField = Exclude<Field, 'scope'>;

export const DECLARATIVE_TOOL = {
  name: 'project-inquiry',
  description:
    'Fills the inquiry form, then waits until the visitor sends it. Prefer prepare_project_inquiry, which returns at once.',
  parameters: {
    primaryService: 'Main service',
    additionalServices: 'Further services',
    timeframe: 'When to start',
    budget: 'Budget band',
    message: "The project, in the visitor's language",
    currentWebsite: "Visitor's website",
    name: "Visitor's name",
    email: "Visitor's email",
    company: "Visitor's company",
    phone: "Visitor's phone",
  } satisfies Record<FillableField, string>,
  /** Only a first check, for browsers without JavaScript. */
  emailPattern: '.+@.+',
};

type Schema = ToolListing['inputSchema'];

/** The listing that Chromium makes of the form. A browser test holds the two equal. */
export function declarativeListing(offer: Offer): ToolListing {
  const { name, description, parameters, emailPattern } = DECLARATIVE_TOOL;
  const oneOf = (options: { id: string; name: string }[]): Schema => ({
    type: 'string',
    anyOf: options.map((option) => ({ type: 'string', const: option.id, title: option.name })),
    enum: options.map(({ id }) => id),
  });
  const controls: Partial<Record<Field, Schema>> = {
    primaryService: oneOf([...offer.services, { id: NOT_SURE, name: offer.text.notSure }]),
    additionalServices: { type: 'array', items: oneOf(offer.services), uniqueItems: true },
    timeframe: oneOf(offer.timeframes),
    budget: oneOf(offer.budgets),
    email: { type: 'string', pattern: emailPattern },
  };
  const properties = askedFields(offer)
    .filter((field) => field !== 'scope')
    .map((field) => [field, { type: 'string', ...controls[field], description: parameters[field] }]);

  return {
    name,
    title: offer.text.title,
    description,
    annotations: {},
    pages: 'contact',
    inputSchema: { type: 'object', properties: Object.fromEntries(properties), required: [...REQUIRED_FIELDS] },
  };
}
