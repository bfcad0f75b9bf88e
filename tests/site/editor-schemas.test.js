import { existsSync, globSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { editorSchemas, refreshEditorSchemas } from '../../src/site/schemas/for-editors.ts';
import { FIXTURE } from '../support/content.js';
import { scratchFolder } from '../support/scratch.js';

const schemas = new Map(editorSchemas());
const SHIPPED = join(import.meta.dirname, '../../content/.schemas');

function errorsOf(name, yaml) {
  const validate = new Ajv({ allowUnionTypes: true, allErrors: true }).compile(JSON.parse(schemas.get(name)));
  return validate(parse(yaml)) ? [] : validate.errors.map(({ instancePath, keyword }) => `${instancePath} ${keyword}`);
}

// An owner who replaced content/ has none until the next build.
test.skipIf(!existsSync(SHIPPED)).each([...schemas])('%s is current (a build renews it)', (name, json) => {
  expect(readFileSync(join(SHIPPED, name), 'utf8')).toBe(json);
});

test.each(globSync('**/*.yaml', { cwd: FIXTURE }))('an editor accepts %s', (file) => {
  expect(errorsOf(`${basename(file, '.yaml')}.json`, readFileSync(join(FIXTURE, file), 'utf8'))).toEqual([]);
});

test.each([
  ['ui.json', 'layout: { skip: Jump, skipp: Jump }', ['/layout additionalProperties']],
  ['case.json', 'example: yes\nservices:\norder:', []],
  ['service.json', 'price: 49,90\nfeatures:\n  Care plan:', []],
  ['service.json', '# Nothing yet', []],
  ['service.json', 'prize: 1\nrelated: seo', [' additionalProperties', '/related type']],
  ['inquiry.json', 'timeframes: [{ id: soon }]\nbudgets: []', ['/timeframes/0 required']],
])('%s on %j marks %j', (name, yaml, errors) => {
  expect(errorsOf(name, yaml)).toEqual(errors);
});

test('fields come with their explanation, and flags with true and false', () => {
  expect(JSON.parse(schemas.get('site.json')).properties.preview).toMatchObject({
    type: expect.arrayContaining(['boolean']),
    description: 'Keeps the site out of search engines.',
  });
});

test('a refresh writes what is missing or stale, and touches nothing else', () => {
  const folder = scratchFolder();
  const [stale, current] = ['site.json', 'ui.json'].map((name) => join(folder, '.schemas', name));
  refreshEditorSchemas(folder);
  utimesSync(current, 0, 0);
  writeFileSync(stale, '{}');
  refreshEditorSchemas(folder);
  expect(readFileSync(stale, 'utf8')).toBe(schemas.get('site.json'));
  expect(statSync(current).mtimeMs).toBe(0);
});
