import { resolve } from 'node:path';
import { ContentFolder } from './content-folder.ts';
import { editionsOf, type Sources } from './editions.ts';
import { LinkResolver } from './links.ts';
import { ContentError } from './problems.ts';
import { checkPages, checkServices, checkTranslations, type Things } from './references.ts';
import { configSchema, siteUrl } from './schemas/config.ts';
import { dictionarySchema } from './schemas/dictionary.ts';
import { optionsSchema } from './schemas/options.ts';
import { readThings } from './things.ts';
import type { Config, Dictionary, Edition, Picture, Site } from './types.ts';

/** `CONTENT_DIR`, `SITE_URL` and `PREVIEW`. */
type Environment = Record<string, string | undefined>;

/** Reads and checks the content. Throws a `ContentError` that lists the mistakes. */
export async function loadSite(environment: Environment = process.env): Promise<Site> {
  const content = new ContentFolder(resolve(environment.CONTENT_DIR || 'content'));
  const config = readConfig(content, environment);
  const options = content.yaml('inquiry.yaml', optionsSchema);

  // With a broken site.yaml the other files are still checked, in the languages that have a dictionary.
  const languages = config?.languages ?? content.list('ui').map(({ name }) => name.replace('.yaml', ''));
  const dictionaries = new Map<string, Dictionary>();
  for (const language of languages) {
    const dictionary = content.yaml(`ui/${language}.yaml`, dictionarySchema);
    if (dictionary) dictionaries.set(language, dictionary);
  }
  const things: Things = {
    services: await readThings(content, 'services', languages),
    cases: await readThings(content, 'cases', languages),
    posts: await readThings(content, 'posts', languages),
    pages: await readThings(content, 'pages', languages),
  };

  checkServices(content, things);
  if (config) {
    checkPages(content, config, things);
    checkTranslations(content, config, options);
  }
  const site = config && options && (await assemble({ content, config, options, things, dictionaries }));
  if (!site || content.problems.length > 0) throw new ContentError(content.problems);
  return site;
}

function readConfig(content: ContentFolder, { SITE_URL, PREVIEW = '' }: Environment): Config | undefined {
  const config = content.yaml('site.yaml', configSchema);
  if (!config) return undefined;
  const issue = SITE_URL && siteUrl.safeParse(SITE_URL).error?.issues[0];
  if (issue) return content.report('site.yaml', 'url, as SITE_URL overrides it,', issue.message);
  return { ...config, url: SITE_URL || config.url, preview: config.preview || /^(1|true|yes)$/i.test(PREVIEW) };
}

async function assemble(sources: Sources): Promise<Site | undefined> {
  const { content, config } = sources;
  const { origin, pathname } = new URL(config.url);
  const base = pathname.replace(/\/*$/, '/');
  const [first, ...others] = editionsOf(sources, base);
  if (!first) return undefined;
  const editions: Site['editions'] = [first, ...others];
  checkAddresses(content, editions, base);

  const links = new LinkResolver(sources, base);
  for (const edition of editions) {
    for (const page of edition.pages.values()) await links.resolveBody(page, edition);
  }
  const redirects = links.resolveRedirects(config.redirects, editions);
  return { config, origin, base, editions, redirects, logo: await readLogo(content, config.brand.logo) };
}

async function readLogo(content: ContentFolder, file: string | undefined): Promise<Picture | undefined> {
  if (!file) return undefined;
  if (content.has(file)) return content.picture(file);
  return content.report(
    'site.yaml',
    'brand.logo',
    `names "${file}", which is not in content/. Add it, or remove the line`,
  );
}

function checkAddresses(content: ContentFolder, editions: Edition[], base: string): void {
  const owners = new Map([[`${base}404/`, 'the page for missing addresses']]);
  for (const { path, file } of editions.flatMap(({ pages }) => [...pages.values()])) {
    const owner = owners.get(path);
    if (owner) content.report(file, 'slug', `gives the address ${path}, as does ${owner}. Change one of them`);
    owners.set(path, `content/${file}`);
  }
}
