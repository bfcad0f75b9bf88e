/** When a post goes out. */
import type { Moment } from '../schemas/values.ts';
import type { ContentEntry, Translation } from './entries.ts';

type Post = ContentEntry<'posts'>;

function isComing({ day, instant, hasZone }: Moment): boolean {
  const now = new Date();
  // Without a zone only the day counts, as the machine that builds may stand anywhere. Swedish writes it as we do.
  return hasZone ? instant > now.toJSON() : day > now.toLocaleDateString('sv');
}

/** A translation without a date of its own waits with any other that waits. Otherwise it has the post's date. */
export function dateOf({ facts, translations }: Post, { frontMatter }: Translation<'posts'>): Moment | undefined {
  const others = [facts, ...[...translations.values()].map((one) => one.frontMatter)].flatMap(({ date }) => date ?? []);
  return frontMatter.date ?? others.find(isComing) ?? others[0];
}

export function withoutComingTranslations(post: Post): Post {
  const published = [...post.translations].filter(([, translation]) => {
    const date = dateOf(post, translation);
    return !date || !isComing(date);
  });
  return { ...post, translations: new Map(published) };
}
