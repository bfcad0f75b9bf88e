// What the manual shows can be copied as it is. An example's first line names its file.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { configSchema } from '../../src/site/schemas/config.ts';
import { COLLECTIONS } from '../../src/site/schemas/entries.ts';
import { FIXTURE } from '../support/content.js';
import { mistakesOf } from '../support/mistakes.js';
import { KINDS } from '../support/sections.js';

const manual = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const FONT = readFileSync(
  new URL(import.meta.resolve('@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2')),
);
const PICTURE = readFileSync(`${FIXTURE}/logo.svg`);

/** The examples as changes to the fixture, with a stand-in for each picture and font that they name. */
function changesFrom(examples) {
  const changes = {};
  for (const { file, language, text } of examples) {
    if (['site.yaml', 'inquiry.yaml'].includes(file)) {
      const before = changes[file] ?? ((old) => old);
      const read = (yaml) => parse(yaml, { schema: 'failsafe' });
      changes[file] = (old) => stringify({ ...read(before(old)), ...read(text) }, { schema: 'failsafe' });
    } else {
      changes[file] = file.endsWith('.md') && language === 'yaml' ? `---\n${text}---\n` : text;
    }
    if (file.endsWith('/case.yaml')) changes[file.replace('case.yaml', 'en.md')] = '---\ntitle: A\nsummary: B\n---';
    for (const [name, type] of text.matchAll(/(?<=[ [])[\w./-]+\.(jpg|svg|woff2)\b/g))
      changes[posix.join(posix.dirname(file), name)] = type === 'woff2' ? FONT : PICTURE;
  }
  return changes;
}

test.each(['sections', 'brand', 'content'])('the examples in %s.md load', async (name) => {
  const examples = [...manual(name).matchAll(/^```(yaml|markdown)\n([^]*?)^```/gm)].map(([, language, text]) => ({
    file: /^# ([\w/.]+)/m.exec(text)[1],
    language,
    text,
  }));
  // A later example may set the same field again, so each is also the last once.
  expect(examples.length).toBeGreaterThan(2);
  for (const last of examples) {
    const changes = changesFrom([...examples.filter((one) => one !== last), last]);
    expect(await mistakesOf(changes), last.file).toEqual([]);
  }
});

test('every kind of section is in the table, with each of its fields', () => {
  for (const [type, { fields }] of KINDS) {
    const row = new RegExp(`^\\| \`${type}\` .*`, 'm').exec(manual('sections'))?.[0];
    expect(row, type).toBeDefined();
    for (const field of Object.keys(fields).filter((one) => !['items', 'focus'].includes(one)))
      expect(row).toContain(`\`${field}\``);
  }
});

test('every field of site.yaml, of the front matter and of a folder is named', () => {
  const text = manual('content') + manual('brand');
  const schemas = Object.values(COLLECTIONS).flatMap(({ facts, frontMatter }) => [facts, frontMatter]);
  const fields = [configSchema, ...schemas].flatMap(({ shape }) => Object.keys(shape));
  expect(fields.filter((field) => !new RegExp(`\`${field}[\`.]`).test(text))).toEqual([]);
});
