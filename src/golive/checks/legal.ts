/** Whether the imprint and the privacy notice are there and filled in. This is no legal advice. */
import { escapeMarkdown } from '../../site/format.ts';
import type { ContentEntries } from '../../site/reading/entries.ts';
import type { Config, Site } from '../../site/types.ts';
import { blocker, hint, SITE_FILE, type Finding } from '../finding.ts';
import type { Samples } from '../samples.ts';

const legalForm = (forms: string): RegExp => new RegExp(`(?<=[\\s(])(${forms})(?![\\p{L}-])`, 'u');

const COMPANY = 'g?GmbH|mbH|g?UG|AG|SE|KG|KGaA|OHG|eGbR|PartG|PartGmbB|mbB|eG|e\\. ?[GV]\\.|Ltd|Limited|LLP|B\\.V\\.';
const HAS_REGISTER_ENTRY = legalForm(`${COMPANY}|e\\. ?K(fm|fr)?\\.`);
const HAS_REPRESENTATIVE = legalForm(`${COMPANY}|GbR`);

export function checkLegal(site: Site, entries: ContentEntries, samples: Samples): Finding[] {
  return [...checkData(site, samples), ...checkPages(site), ...checkThirdParties(site, entries)];
}

function checkThirdParties({ config, embeds }: Site, { pages }: ContentEntries): Finding[] {
  const { analytics, delivery, legal } = config;
  const notices = [...(pages.find(({ id }) => id === 'privacy')?.translations.values() ?? [])];
  const findings = notices
    .filter(({ markdown }) => (analytics || embeds.length > 0) && !/\{\{ *thirdParties *\}\}/.test(markdown))
    .map(({ file }) =>
      blocker(
        `content/${file}`,
        undefined,
        'may deny what your pages load from others. Put {{ thirdParties }} in place of any such sentence',
      ),
    );
  if (analytics && !analytics.provider) {
    findings.push(
      hint(SITE_FILE, 'analytics.provider', 'is missing. Name the company, and check that its script needs no consent'),
    );
  }
  if (!['receiver', 'email'].includes(delivery.type) && !legal.safeguard) {
    const message =
      'is missing, so the notice names standard contractual clauses. Check that your data processing agreement with the form service has them';
    findings.push(hint(SITE_FILE, 'legal.safeguard', message));
  }
  return findings;
}

function checkData({ config, locales }: Site, samples: Samples): Finding[] {
  const { legal, contact } = config;
  const name = legal.name ?? config.name;
  const isRegistered = HAS_REGISTER_ENTRY.test(name);
  const hasBlog = locales.some(({ posts }) => posts.length > 0);
  const needed: Partial<Record<keyof Config['legal'], string | false>> = {
    name: !legal.representative && "Add the registered name with its legal form, or a sole trader's full name",
    representative: HAS_REPRESENTATIVE.test(name) && `Add who represents ${name}`,
    register: isRegistered && 'Add the register court and number',
    responsible: hasBlog && contact.address.country === 'DE' && 'Add the name and address of who answers for the blog',
    host: 'Add your hosting company and its address, for the privacy notice',
  };

  const findings: Finding[] = [];
  for (const field of ['name', 'representative', 'register', 'vatId', 'responsible', 'host'] as const) {
    const value = legal[field];
    if (!value && needed[field]) findings.push(blocker(SITE_FILE, `legal.${field}`, `is missing. ${needed[field]}`));
    if (samples.has(value) || /^(\W+|todo|tbd|x+)$/i.test(value ?? '')) {
      findings.push(blocker(SITE_FILE, `legal.${field}`, 'is a stand-in. Put in the real data, or remove the line'));
    }
  }
  if (!contact.phone) findings.push(blocker(SITE_FILE, 'contact.phone', 'is missing. Add it, for the imprint'));
  if (isRegistered && !legal.vatId) findings.push(hint(SITE_FILE, 'legal.vatId', 'is missing. Add it if you have one'));
  return findings;
}

function checkPages({ config, locales }: Site): Finding[] {
  const findings: Finding[] = [];
  const imprints = locales.flatMap(({ pages }) => pages.get('pages/imprint') ?? []);
  if (imprints.length === 0) {
    const message = 'is missing or a draft. Add it, with {{ imprint }} as its text';
    findings.push(blocker(`content/pages/imprint/${locales[0].language}.md`, undefined, message));
  }
  const { street } = config.contact.address;
  for (const { file, body } of imprints) {
    if ([street, escapeMarkdown(street)].some((spelling) => body.markdown.includes(spelling))) continue;
    findings.push(blocker(`content/${file}`, undefined, 'does not show your address. Put {{ imprint }} into its text'));
  }
  const menus = Object.values(locales[0].navigation)
    .flat()
    .flatMap((entry) => [entry, ...entry.items]);
  const isLinked = (id: string): boolean =>
    locales.some(({ pages }) => menus.some(({ path }) => path && path === pages.get(`pages/${id}`)?.path));
  const mustBeLinked = imprints.length > 0 ? ['imprint', 'privacy'] : ['privacy'];
  for (const id of mustBeLinked.filter((one) => !isLinked(one))) {
    findings.push(blocker(SITE_FILE, 'navigation.footer', `lacks ${id}, which every page must link to. Add it`));
  }
  return findings;
}
