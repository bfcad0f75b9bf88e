// The manual's recipes for prices by the unit, attachments and further forms, as changes to the fixture.
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { examplesIn } from './examples.js';

const blocks = ['form', 'further-forms']
  .flatMap((name) =>
    ['yaml', 'markdown'].flatMap((language) =>
      examplesIn(resolve(import.meta.dirname, `../../docs/${name}.md`), language),
    ),
  )
  .map((code) => code.replace(new RegExp(`^${/^ */.exec(code)[0]}`, 'gm'), ''))
  .map((code) => [/^# content\/(\S+)/m.exec(code)?.[1], code])
  .filter(([file]) => file);

const fields = Object.assign(
  {},
  ...blocks.filter(([file]) => file === 'inquiry.yaml').map(([, code]) => parse(code).fields),
);

export const CALLBACK = {
  'forms/callback.yaml': `title: { en: Ask for a call, de: Rückruf }
fields:
  name: { type: text, label: Name, required: true }
  phone: { type: phone, label: Phone, required: true }
  budget: { type: number, label: Budget }
  time: { type: choice, label: When?, options: [Morning, Evening] }`,
};

const page = (sections) => `---\ntitle: Call\nsummary: We call.\nsections: ${sections}\n---\n`;

/** With a call-back form too: alone on `/call/`, and beside the application on `/both/`. */
export const RECIPES = {
  ...Object.fromEntries(blocks),
  'inquiry.yaml': (text) => text + stringify({ fields }),
  ...CALLBACK,
  'pages/call/en.md': page('[{ type: form, form: callback }]'),
  'pages/call/de.md': page('[{ type: form, form: callback }]'),
  'pages/both/en.md': page('[{ type: form, form: callback }, { type: form, form: application }]'),
};

const bytesAfter = (start, size) => Buffer.concat([Buffer.from(start, 'latin1'), randomBytes(size)], size);
export const pdf = (size = 2000) => bytesAfter('%PDF-1.7\n', size);
export const jpeg = (size = 2000) => bytesAfter('\xff\xd8\xff\xe0', size);
