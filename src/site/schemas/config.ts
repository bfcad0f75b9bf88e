/** `content/site.yaml` */
import { Parser } from 'htmlparser2';
import { z } from 'zod';
import { LOOKS, type LookName } from '../brand/looks.ts';
import { themeOn } from '../brand/palette.ts';
import { amount, colour, flag, languageCode, line, translated, webAddress, wholeNumber } from './values.ts';
import { forAdmins, shownAs } from './widgets.ts';

const contact = z.strictObject({
  email: forAdmins(line).regex(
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
  safeguard: translated.optional().describe('What protects data that your host or form service takes out of the EU.'),
  retentionMonths: forAdmins(wholeNumber('is not a number of months. Write one like 6'))
    .default(6)
    .describe('How long the privacy notice says inquiries are kept.'),
});

const fontFiles = z.union([line, z.array(line)]).optional();
const lookNames = Object.keys(LOOKS) as LookName[];

const brand = z
  .strictObject({
    look: z.enum(lookNames, `is not a look. Use one of: ${lookNames.join(', ')}`).default('editorial'),
    accent: colour,
    second: colour.optional().describe('For the footer, and sections with "ground: second".'),
    background: colour.optional().describe("The page's own colour. A dark one makes the site dark."),
    theme: z
      .enum(['light', 'dark'], 'is neither light nor dark. Remove it to offer both')
      .optional()
      .describe('Offers this theme alone.'),
    radius: z
      .preprocess((value) => String(value).replace(/ ?px$/, ''), amount)
      .optional()
      .describe('Of corners, in pixels.'),
    fonts: z
      .strictObject({ headings: fontFiles, text: fontFiles })
      .prefault({})
      .describe('Each a font file in content/, or a list of files for its weights.'),
    logo: shownAs('picture', line)
      .optional()
      .describe('A picture in content/. A square one is also the source of the icons.'),
    logoDark: shownAs('picture', line).optional().describe('The logo for the dark theme.'),
  })
  .transform((one) => ({
    ...one,
    theme: one.theme ?? (one.background && themeOn(one.background) === 'dark' ? ('dark' as const) : undefined),
  }));

const target = shownAs('link', line);
const menuLink = z.union([target, z.strictObject({ label: translated.optional(), link: target })]);
const menuEntry = z.union([
  target,
  z.strictObject({
    label: translated.optional().describe("Default: the page's title."),
    link: target.optional(),
    items: z
      .union([z.array(menuLink), z.enum(['services', 'cases'], 'is neither a list nor "services" or "cases"')])
      .optional(),
  }),
]);
export type MenuEntry = z.output<typeof menuEntry>;

const buttons = z.array(z.strictObject({ label: translated, link: target }));

const header = z.strictObject({
  phone: z
    .union([flag, line.regex(/\d/, 'is neither true nor a number. Write one of them')])
    .default(false)
    .describe('true for contact.phone, or another number.'),
  buttons: buttons.default([]).describe('Beside the button for the inquiry. One that links to contact rewords that.'),
  sticky: flag.default(false).describe('Keeps the header in view.'),
});

const cta = z.strictObject({ title: translated.optional(), text: translated.optional(), buttons: buttons.optional() });

/** The address of a script, or its whole tag as the provider gives it. */
const scriptTag = shownAs('code', z.string()).transform((text, context) => {
  const attributes: Record<string, string> = text.includes('<') ? {} : { src: text };
  new Parser({ onopentag: (name, found) => name === 'script' && found.src && Object.assign(attributes, found) }).end(
    text,
  );
  if (/^(https?:\/\/|\/(?!\/))[^\s;]+$/.test(attributes.src ?? '') && !/>\s*[^<\s]/.test(text)) return attributes;
  context.addIssue(
    'is neither the address of a script nor a <script> tag with src alone. Put any code into a file in public/',
  );
  return z.NEVER;
});

const origins = z.array(webAddress).default([]);

const otherOrigins = z
  .strictObject({
    scripts: origins,
    styles: origins,
    pictures: origins,
    fonts: origins,
    media: origins,
    frames: origins,
    requests: origins,
  })
  .prefault({});

const analytics = z.union([
  scriptTag.transform((script) => ({ script, provider: undefined, connect: [] })),
  z.strictObject({
    script: scriptTag,
    provider: line
      .optional()
      .describe("The company and its address, for the privacy notice. Default: the script's host."),
    connect: z.array(webAddress).default([]).describe('Further addresses that the script reports to.'),
  }),
]);

const delivery = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('receiver'),
    url: webAddress.optional().describe('The full address of /api/inquiries, if the receiver is on another origin.'),
    host: z
      .enum(['server', 'cloudflare'], 'is neither server nor cloudflare. Write one of them')
      .optional()
      .describe('Where the receiver runs: on your own server (the default) or on Cloudflare Workers.'),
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
  url: forAdmins(siteUrl).describe('Where the site is served. May carry a sub-path.'),
  languages: z
    .array(languageCode)
    .min(1, 'is empty. Name at least one language')
    .refine((codes) => new Set(codes).size === codes.length, 'names a language twice. Remove one')
    .describe('The first is served at /, the others at /<code>/.'),
  currency: line
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'is not a three-letter currency code. Write one like EUR')
    .default('EUR'),
  prices: z
    .enum(['net', 'gross'], 'is neither net nor gross. Write one of them')
    .default('net')
    .describe('Whether your figures include VAT, as they must for consumers.'),
  contact,
  legal: legal.prefault({}),
  brand,
  navigation: z
    .strictObject({ header: z.array(menuEntry).default([]), footer: z.array(menuEntry).default([]) })
    .describe(
      'Entries are services, cases, blog, a folder in pages/, one like services/seo, or label with link or items.',
    ),
  header: header.prefault({}),
  cta: z.union([flag, cta]).default(true).describe('The call to action that ends each page: false, or your own words.'),
  social: z
    .array(z.union([webAddress, z.strictObject({ label: line, link: webAddress })]))
    .default([])
    .describe('Your profiles elsewhere.'),
  analytics: forAdmins(analytics).optional().describe('The address of a script, or its tag.'),
  otherOrigins: forAdmins(otherOrigins).describe('Other sites that your own code loads from, by what it loads.'),
  delivery: forAdmins(delivery).default({ type: 'receiver' }).describe('How inquiries reach you.'),
  bookingUrl: webAddress.optional().describe('Puts a link for booking a call on the confirmation.'),
  redirects: z
    .record(z.string(), target)
    .default({})
    .describe('Old paths, each with its new home: a folder such as services/seo, a path, or a full address.'),
  originTrialToken: forAdmins(z.union([line, z.array(line)]))
    .default([])
    .transform((tokens) => [tokens].flat())
    .describe('Turns WebMCP on in stock browsers. A list takes one token for Chrome and one for Edge.'),
  aiTraining: flag.optional().describe('Tells crawlers in robots.txt whether they may train models on the site.'),
  preview: forAdmins(flag).default(false).describe('Keeps the site out of search engines.'),
});

export type Config = z.output<typeof configSchema>;
export type Delivery = Config['delivery'];
