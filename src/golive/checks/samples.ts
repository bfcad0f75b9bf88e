/** What is still the sample agency's. Its city or the word "Vorlage" count only within one of its passages. */
import { excerpt } from '../../inquiry/problems.ts';
import { everyEntry, type MarkdownFile, type ContentEntries } from '../../site/reading/entries.ts';
import type { Site } from '../../site/types.ts';
import { blocker, hint, SITE_FILE, type Finding } from '../finding.ts';
import { budgetsOf, priceListOf, SAMPLE, type Samples } from '../samples.ts';
import { passagesOf, shareOf, stringsIn } from '../passages.ts';

/** These describe how the site works, so they are as true of any owner. */
const REUSABLE = ['pages/contact', 'pages/agents', 'pages/imprint', 'pages/privacy'];
const PARAGRAPH_LENGTH = 80;

const digitsOf = (phone = ''): string => phone.replace(/\D/g, '').replace(/^(49)?0*/, '');
const quote = (passage: string): string => `"${excerpt(passage, 50)}"`;

export function checkSampleIdentity(site: Site, samples: Samples): Finding[] {
  const { config, logo, locales } = site;
  const { name, legal, contact } = config;
  const isSample = {
    name: name.includes(SAMPLE.name),
    'legal.name': legal.name?.includes(SAMPLE.name),
    'contact.phone': digitsOf(contact.phone) === digitsOf(SAMPLE.phone),
    'contact.address': contact.address.street === SAMPLE.street,
  };
  const findings = Object.entries(isSample).flatMap(([field, is]) =>
    is ? blocker(SITE_FILE, field, "is still the sample's. Put in your own") : [],
  );
  if (samples.has(logo?.drawing)) {
    const message = "is still the sample's logo. Replace it, or remove brand.logo from site.yaml";
    findings.push(blocker(`content/${config.brand.logo}`, undefined, message));
  }
  if (samples.has(budgetsOf(site))) {
    findings.push(hint('content/inquiry.yaml', 'budgets', "are the sample's. Check that they suit your prices"));
  }
  return [...findings, ...locales.flatMap(({ language, text }) => checkMentions(`ui/${language}.yaml`, text))];
}

export function checkSampleEntries({ config }: Site, entries: ContentEntries, samples: Samples): Finding[] {
  const isSampleCity = config.contact.address.city === SAMPLE.city;
  const isAboutTheSample = (passage: string): boolean =>
    /\bVorlage\b|_Vorlage_/.test(passage) || (!isSampleCity && passage.includes(SAMPLE.city));

  function checkText(key: string, text: MarkdownFile & { frontMatter: { summary: string } }): Finding[] {
    const file = `content/${text.file}`;
    const passages = passagesOf(text);
    const kept = passages.filter((passage) => samples.has(passage));
    const isMostlyKept = shareOf(passages, (passage) => kept.includes(passage)) > 0.5;
    if (key.startsWith('posts/')) {
      return isMostlyKept
        ? [hint(file, undefined, 'is a sample article, as on other sites. Rewrite or delete it')]
        : [];
    }
    if (isMostlyKept) return [blocker(file, undefined, "is still mostly the sample's text. Rewrite or delete it")];
    const claim = kept.find((passage) => passage === text.frontMatter.summary || isAboutTheSample(passage));
    if (claim) return [blocker(file, quote(claim), "is the sample's, and not about you. Rewrite it")];
    const paragraph = kept.find((passage) => passage.length >= PARAGRAPH_LENGTH);
    return paragraph ? [hint(file, quote(paragraph), "is the sample's. Check that it holds for you")] : [];
  }

  const findings: Finding[] = [];
  const published = everyEntry(entries).filter(({ translations }) => translations.size > 0);
  for (const { key, translations, picture, factsFile } of published) {
    const inTexts = [...translations.values()].flatMap((text) => [
      ...checkMentions(text.file, text),
      ...(REUSABLE.includes(key) ? [] : checkText(key, text)),
    ]);
    const service = entries.services.find((one) => one.key === key);
    findings.push(...inTexts);
    if (service && samples.has(priceListOf(service))) {
      findings.push(blocker(`content/${factsFile}`, undefined, "has the sample's prices. Put in your own, or none"));
    }
    // While the text is still to be rewritten, these would only lengthen the list.
    if (inTexts.some(({ blocks }) => blocks)) continue;
    if (samples.has(picture?.drawing)) {
      const file = `content/${factsFile.replace(/[^/]+$/, 'picture.svg')}`;
      findings.push(hint(file, undefined, "is the sample's drawing. Replace or delete it, unless it suits you"));
    }
    if (entries.cases.some((one) => one.key === key && one.facts.example)) {
      findings.push(
        hint(`content/${factsFile}`, 'example', 'labels the case as made up. Remove it if the project is real'),
      );
    }
  }
  return findings;
}

function checkMentions(file: string, value: unknown): Finding[] {
  const text = stringsIn(value).join('\n');
  return [SAMPLE.name, SAMPLE.domain]
    .filter((mark) => text.includes(mark))
    .map((mark) => blocker(`content/${file}`, undefined, `mentions ${mark}. Put in your own`));
}
