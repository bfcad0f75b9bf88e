/** `content/site.yaml` */
import { z } from 'zod';
import { amount, flag, id, languageCode, line, translated, webAddress } from './values.ts';

const contact = z.strictObject({
  email: line.regex(
    /^[^\s@<>,;:]+@[^\s@<>,;:]+\.[^\s@<>,;:]+$/,
    'is not an email address. Write it like info@firma.example',
  ),
  phone: line.optional(),
  address: z.strictObject({
    street: line,
    postalCode: line,
    city: line,
    country: line.toUpperCase().regex(/^[A-Z]{2}$/, 'is not a two-letter country code. Write one like DE'),
  }),
  hours: translated.optional().describe('When you can be reached.'),
  responseTime: translated.describe('How soon you answer, as the end of a sentence: "within one working day".'),
});

const legal = z.strictObject({
  name: line.optional().describe('The registered name, with its legal form.'),
  representative: line.optional().describe('Owner or managing director.'),
  register: line.optional().describe('Register court and number.'),
  vatId: line.optional(),
  responsible: line.optional().describe('Name and address of the person responsible for the blog.'),
  host: line.optional().describe('The hosting company and its address, for the privacy notice.'),
  retentionMonths: amount
    .refine((months) => Number.isInteger(months) && months > 0, 'is not a number of months. Write one like 6')
    .default(6)
    .describe('How long the privacy notice says inquiries are kept.'),
});

const brand = z.strictObject({
  accent: z
    .string('needs a colour in quotes, like "#e8431a"')
    .regex(/^#?([0-9a-f]{3}){1,2}$/i, 'is not a hex colour. Write it like "#e8431a"'),
  logo: line.optional().describe('A square SVG or PNG in content/. Also the source of the icons.'),
});

const delivery = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('receiver'),
    url: webAddress.optional().describe('The full address of /api/inquiries, if the receiver is on another origin.'),
  }),
  z.strictObject({ type: z.literal('netlify') }),
  z.strictObject({
    type: z.literal('formspree'),
    formId: line.regex(/^\w+$/, 'is not a form id. Copy only the part after formspree.io/f/'),
  }),
  z.strictObject({ type: z.literal('web3forms'), accessKey: line }),
  z.strictObject({ type: z.literal('email') }),
]);

const siteUrl = webAddress.refine((url) => !/[?#]/.test(url), 'has a ? or # part. Remove it');

export const configSchema = z.strictObject({
  name: line,
  url: siteUrl.describe('Where the site is served. May carry a sub-path.'),
  languages: z
    .array(languageCode)
    .min(1, 'is empty. Name at least one language')
    .refine((codes) => new Set(codes).size === codes.length, 'names a language twice. Remove one')
    .describe('The first is served at /, the others at /<code>/.'),
  currency: line
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'is not a three-letter currency code. Write one like EUR')
    .default('EUR'),
  contact,
  legal: legal.prefault({}),
  brand,
  navigation: z
    .strictObject({ header: z.array(id).default([]), footer: z.array(id).default([]) })
    .describe('Entries are services, cases, blog, or the name of a folder in pages/.'),
  delivery: delivery.default({ type: 'receiver' }).describe('How inquiries reach you.'),
  bookingUrl: webAddress.optional().describe('Puts a link for booking a call on the confirmation.'),
  redirects: z
    .record(z.string(), line)
    .default({})
    .describe('Old paths, each with its new home: a folder such as services/seo, a path, or a full address.'),
  originTrialToken: line.optional().describe('Turns WebMCP on for visitors with stock Chrome.'),
  preview: flag.default(false).describe('Keeps the site out of search engines.'),
});

export type Config = z.output<typeof configSchema>;
export type Delivery = Config['delivery'];
