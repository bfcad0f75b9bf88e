/** Colours code with Shiki. It gives classes rather than Shiki's own style attributes, which the CSP would block. */
import { createRequire } from 'node:module';
import { toHtml } from 'hast-util-to-html';
import { createHighlighterCoreSync } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { bundledLanguagesInfo } from 'shiki/langs';
import { fromCache, hashOf, keep } from '../../cache.ts';

/** For each class in prose.css, the grammars' scopes that get it. */
const SCOPES = {
  'code-keyword': ['keyword', 'storage', 'constant', 'entity.name.tag'],
  'code-name': ['entity.name.function', 'entity.other.attribute-name', 'support.type.property-name'],
  'code-string': ['string'],
  'code-comment': ['comment'],
  '': ['keyword.operator', 'storage.type.function.arrow'],
};

/** Shiki takes any word for a colour, so this theme's colours are the classes. */
const theme = {
  name: 'classes',
  settings: Object.entries(SCOPES).map(([name, scope]) => ({ scope, settings: { foreground: name || 'plain' } })),
};

const engine = await createOnigurumaEngine(import('shiki/wasm'));
const highlighter = createHighlighterCoreSync({ themes: [theme], langs: [], engine });

function tokensAsHtml(code: string, language: string): string {
  const name = language.toLowerCase();
  const grammar = bundledLanguagesInfo.find(({ id, aliases }) => id === name || aliases?.includes(name));
  if (!grammar) return toHtml({ type: 'text', value: code });

  // Only the grammars that the site uses are loaded.
  highlighter.loadLanguageSync(createRequire(import.meta.url)(`shiki/langs/${grammar.id}.mjs`).default);
  const lines = highlighter.codeToTokensBase(code, { lang: grammar.id, theme: theme.name }).map((tokens) =>
    tokens.map(({ content, color = '' }) => {
      const text = toHtml({ type: 'text', value: content });
      return color.startsWith('code-') ? `<span class="${color}">${text}</span>` : text;
    }),
  );
  return lines.map((pieces) => pieces.join('')).join('\n');
}

/** The code as HTML. A language that Shiki does not know stays plain. Compiling a grammar takes up to half a second. */
export function highlight(code: string, language: string): string {
  const name = `${hashOf([code, language, SCOPES])}.html`;
  return fromCache(name)?.toString() ?? keep(name, tokensAsHtml(code, language));
}
