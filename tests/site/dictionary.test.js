import { expect, test } from 'vitest';
import { findingsIn, writeReadyContent } from '../golive/ready.js';
import { loadFixture } from '../support/content.js';
import { markdown, mistakesOf } from '../support/mistakes.js';

function withLanguage(code, strings) {
  const translate = (text) => text.replaceAll('{ en: ', `{ ${code}: X, en: `).replace('[en, de]', `[en, de, ${code}]`);
  return {
    'site.yaml': translate,
    'inquiry.yaml': translate,
    [`pages/home/${code}.md`]: markdown(),
    [`pages/contact/${code}.md`]: markdown(),
    ...(strings && { [`ui/${code}.yaml`]: strings }),
  };
}

test('a file changes only the strings that it names, in its own language', async () => {
  const strings = 'form:\n  send: Abschicken\n  back:\nsent:\n  steps: [Wir rufen an.]';
  const [english, german] = (await loadFixture({ 'ui/de.yaml': strings })).locales;
  expect(german.text.form).toMatchObject({ send: 'Abschicken', back: 'Zurück', continue: 'Weiter' });
  expect(german.text.sent.steps).toEqual(['Wir rufen an.']);
  expect(english.text.form.send).toBe('Send inquiry');
});

test('a regional language starts from its own tongue, with its own notation', async () => {
  const { text } = (await loadFixture(withLanguage('de-CH'))).locales[2];
  expect([text.locale, text.form.send]).toEqual(['de-CH', 'Anfrage senden']);
});

test('a further language shows English where it lacks a string, and golive names each', async () => {
  const changes = withLanguage('fr', 'form: { send: Envoyer }');
  const { text } = (await loadFixture(changes)).locales[2];
  expect([text.locale, text.form.send, text.form.back]).toEqual(['fr', 'Envoyer', 'Back']);

  const [lacking] = (await findingsIn(writeReadyContent(changes))).hints.filter((line) => line.includes('ui/'));
  expect(lacking).toMatch(/^content\/ui\/fr.yaml: lacks .* form\.back,/);
  expect(lacking).not.toContain('form.send,');
});

test('a misnamed file is not passed over', async () => {
  expect(await mistakesOf({ 'ui/de.yml': 'form: { send: Los }' })).toEqual([
    'ui/de.yaml: is missing. Rename de.yml to de.yaml.',
  ]);
});
