import { choice, chosen, defineSection, itemList, unknownItems } from '../kind.ts';
import type { Edition, PostPage } from '../../site/types.ts';

/** Unlike services and cases, posts grow without end, so only the newest show unless the owner says otherwise. */
export const postsOf = ({ items, limit }: { items?: string[]; limit?: number }, { posts }: Edition): PostPage[] =>
  chosen({ items, limit: limit ?? items?.length ?? 10 }, posts);

export default defineSection({
  fields: choice,
  example: `- type: posts
  limit: 2 # or name them: items: [one, another]`,
  listsPages: true,
  defaultTitle: (_section, { edition }) => edition.text.sections.blog.headline,
  check: (section, { keys }) => unknownItems(section, 'posts', keys),
  markdown: (section, { edition, pages }) => pages(postsOf(section, edition)),
  structuredData: (section, write) => itemList(postsOf(section, write.edition), write),
});
