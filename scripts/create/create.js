// `create-vorlage FOLDER`: copies the template, and gives the copy its own name, address and languages.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { isMap, isScalar, parseDocument, Scalar, visit } from 'yaml';
import { asJson, asProject, filesOf, isCreatorOnly, lockFor, readJson } from './template.js';

/** @typedef {import('yaml').Document} Document */
/** @typedef {Map<string, string>} Sources the sample language from which each new one starts */

/** @param {string} template @param {import('./answers.js').Answers} answers @returns {string[]} notes for the user */
export function createSite(template, answers) {
  const folder = resolve(answers.folder);
  const files = [...filesOf(template)].filter(([path]) => !isCreatorOnly(path));
  const firstMade = mkdirSync(folder, { recursive: true });
  try {
    for (const [path, file] of files) cpSync(file, join(folder, path));
    return [...writePackage(template, folder), ...adaptContent(folder, answers)];
  } catch (error) {
    // The folder was new or empty, so all that is in it came from here.
    const made = firstMade ? [firstMade] : readdirSync(folder).map((name) => join(folder, name));
    for (const path of made) rmSync(path, { recursive: true });
    throw error;
  }
}

/** @param {string} template @param {string} folder @returns {string[]} notes for the user */
function writePackage(template, folder) {
  const manifest = {
    ...asProject(readJson(join(template, 'package.json'))),
    name: packageNameOf(basename(folder)),
    private: true,
  };
  writeFileSync(join(folder, 'package.json'), asJson(manifest));
  const lock = lockFor(template, manifest);
  if (!lock) return ['This copy of Vorlage has no lock file, so the first command installs the newest versions.'];
  writeFileSync(join(folder, 'package-lock.json'), asJson(lock));
  return [];
}

/** @param {string} folderName */
function packageNameOf(folderName) {
  const letters = folderName.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.match(/[a-z0-9]+/g)?.join('-') ?? 'site';
}

/** @param {string} project @param {import('./answers.js').Answers} answers @returns {string[]} notes for the user */
function adaptContent(project, { name, url, languages }) {
  const folder = join(project, 'content');
  const strings = join(project, 'src/site/strings');
  const available = readdirSync(strings).flatMap((file) => /^\w+(?=\.yaml)/.exec(file) ?? []);
  const fallback = available.includes('en') ? 'en' : String(available[0]);
  /** @param {string} code */
  const sampleFor = (code) => [code, code.split('-')[0]].find((one) => one && available.includes(one));
  const sources = new Map(languages.map((code) => [code, sampleFor(code) ?? fallback]));

  copyLanguageFiles(folder, available, sources);
  for (const code of languages.filter((one) => !sampleFor(one))) {
    cpSync(join(strings, `${fallback}.yaml`), join(folder, 'ui', `${code}.yaml`));
    editYaml(join(folder, 'ui', `${code}.yaml`), (ui) => ui.set('locale', code));
  }
  editYaml(join(folder, 'inquiry.yaml'), (inquiry) => copyTranslatedValues(inquiry, available, sources));
  editYaml(join(folder, 'site.yaml'), (site) => {
    site.set('name', quoted(name));
    site.set('url', url);
    site.set('languages', site.createNode(languages, { flow: true }));
    // A start for the imprint: the legal form is the owner's to add.
    site.setIn(['legal', 'name'], Object.assign(quoted(name), { comment: ' With the legal form' }));
    copyTranslatedValues(site, available, sources);
  });

  return languages
    .filter((code) => !sampleFor(code))
    .map((code) => `There are no sample texts in "${code}", so its files are copies of "${fallback}" to translate.`);
}

/** @param {string} text */
const quoted = (text) => Object.assign(new Scalar(text), { type: Scalar.QUOTE_SINGLE });

/** @param {string} file @param {(document: Document) => void} edit */
function editYaml(file, edit) {
  const document = parseDocument(readFileSync(file, 'utf8'), { schema: 'failsafe' });
  edit(document);
  writeFileSync(file, document.toString({ lineWidth: 0 }));
}

/** @param {string} folder @param {string[]} available @param {Sources} sources */
function copyLanguageFiles(folder, available, sources) {
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const extension = extname(path);
    const language = basename(path, extension);
    if (!['.md', '.yaml'].includes(extension) || !available.includes(language)) continue;
    const file = join(folder, path);
    for (const [code, source] of sources) {
      const copy = join(dirname(file), code + extension);
      if (source === language && !existsSync(copy)) writeFileSync(copy, readFileSync(file));
    }
    if (!sources.has(language)) rmSync(file);
  }
}

/** Turns each `{ en: …, de: … }` into one with the new languages.
 * @param {Document} document @param {string[]} available @param {Sources} sources */
function copyTranslatedValues(document, available, sources) {
  visit(document, (_key, node) => {
    if (!isMap(node) || !node.items.every(({ key }) => isScalar(key) && available.includes(String(key.value)))) return;
    node.items = [...sources].map(([code, source]) => document.createPair(code, node.get(source)));
    return visit.SKIP;
  });
}
