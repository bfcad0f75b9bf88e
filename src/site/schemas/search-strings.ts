import { group, plain, using } from './strings.ts';
import { line } from './values.ts';

export const searchStrings = group({
  ...plain('open', 'label', 'close', 'nothing', 'failed'),
  found: using('count'),
  ignoredWords: line.describe('Words that a search passes over.'),
  contactWords: line.describe('Words that lead to the contact page.'),
  types: group(plain('service', 'case', 'post', 'page')),
});
