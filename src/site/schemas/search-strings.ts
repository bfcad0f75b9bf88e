import { all, group, plain, using } from './strings.ts';
import { line } from './values.ts';

const names = line.describe('What people call this page or look for on it, with commas between.');

export const searchStrings = group({
  ...plain('open', 'label', 'close', 'nothing', 'failed', 'more'),
  found: using('count'),
  ignoredWords: line.describe("Words that a search passes over, beside the language's commonest."),
  words: group({
    ...all(names, 'home', 'services', 'cases', 'blog', 'about', 'contact', 'privacy', 'imprint', 'agents'),
    prices: line.describe('Words that lead to the list of services, and to each service with a price.'),
  }),
  contactWords: line.optional().describe('Further words that lead to the contact page.'),
  types: group(plain('service', 'case', 'post', 'page')),
});
