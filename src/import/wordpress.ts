/** WordPress's converter writes a private or password-protected post like any other. Only the export tells them apart. */
import { readFileSync } from 'node:fs';
import { unescape } from 'node:querystring';
import { DomUtils, parseDocument } from 'htmlparser2';
import { toId } from '../site/ids.ts';
import { filesIn, type OldSite } from './old-site.ts';

/** The ids of the posts that were not open to all, by any export in the posts' folder or the one above. */
export function closedInWordPress({ folders }: OldSite): Set<string> {
  const items = folders
    .flatMap((folder) => filesIn(folder, '{,../}*.xml'))
    .flatMap((file) =>
      DomUtils.getElementsByTagName('item', parseDocument(readFileSync(file, 'utf8'), { xmlMode: true })),
    );
  return new Set(
    items.flatMap((item) => {
      const field = (name: string): string =>
        DomUtils.textContent(DomUtils.getElementsByTagName(`wp:${name}`, item)).trim();
      const isClosed = field('post_password') !== '' || ['private', 'pending'].includes(field('status'));
      // The converter names a post without a slug by its number.
      const name = unescape(field('post_name')) || `id-${field('post_id')}`;
      return field('post_type') === 'post' && isClosed ? toId(name) : [];
    }),
  );
}
