import { expect, test } from 'vitest';
import { loadSite } from '../../src/site/load.ts';

const site = await loadSite({}).catch(() => undefined);

// Once an owner has replaced the sample, this is none of the tests' business.

test.runIf(site?.config.name === 'Studio Vorlage')(
  "the sample's summaries promise no paid extra for the base price",
  () => {
    for (const { summary, features } of site.locales.flatMap(({ services }) => services)) {
      const included = summary
        .split('. ')
        .filter((sentence) => !/extras|Bausteine/.test(sentence))
        .join()
        .toLowerCase();
      const extras = features.flatMap(({ name }) => [name, ...(name.match(/\b[A-Z]{3}\b/g) ?? [])]);
      for (const extra of extras) expect(included).not.toMatch(new RegExp(`\\b${extra.toLowerCase()}\\b`));
    }
  },
);
