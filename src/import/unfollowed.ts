/** The old site's settings that can hide or move posts, and that the import cannot follow. */
import { pathIn } from './inherited.ts';
import { filesIn, listAt, valueAt, type OldSite } from './old-site.ts';

const SETTINGS = {
  jekyll: ['limit_posts', 'collections_dir', 'source'],
  hugo: ['frontmatter', 'contentDir', 'disableLanguages', 'module.mounts', 'segments'],
  eleventy: [],
  astro: [],
};

/** Programs, and settings for one environment. */
const FILES = {
  jekyll: '{_plugins/*.rb,_config?*.{yml,yaml}}',
  hugo: '{config/production/*,config/_default/{cascade,frontmatter,module,languages}.*,content/**/_content.gotmpl}',
  eleventy: '{,src/,content/}{,*/}*.11tydata.{js,cjs,mjs}',
  astro: 'src/{content.config,content/config}.*',
};

const MOVING_PLUGINS = /polyglot|multiple-languages|i18n|unlisted|hidden|protect/;

export function unfollowedSettings({ generator, settings, root, unreadable }: OldSite): string[] {
  if (!generator) return [];
  return [
    ...unreadable.map((file) => `${pathIn(root, file)}, which cannot be read`),
    ...SETTINGS[generator].filter((key) => valueAt(settings, key) !== undefined),
    ...listAt(settings, 'plugins').flatMap((name) => (MOVING_PLUGINS.test(String(name)) ? `the plugin ${name}` : [])),
    ...filesIn(root, FILES[generator]).map((file) => pathIn(root, file)),
  ];
}
