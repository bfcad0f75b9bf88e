/** Each stemmer is a file of its own, so that a browser downloads only that of its page's language. */
export type Stemmer = (word: string) => string;

const STEMMERS: Record<string, () => Promise<{ stemmer: Stemmer }>> = {
  arabic: () => import('@orama/stemmers/arabic'),
  danish: () => import('@orama/stemmers/danish'),
  dutch: () => import('@orama/stemmers/dutch'),
  english: () => import('@orama/stemmers/english'),
  finnish: () => import('@orama/stemmers/finnish'),
  french: () => import('@orama/stemmers/french'),
  german: () => import('@orama/stemmers/german'),
  greek: () => import('@orama/stemmers/greek'),
  hungarian: () => import('@orama/stemmers/hungarian'),
  indonesian: () => import('@orama/stemmers/indonesian'),
  irish: () => import('@orama/stemmers/irish'),
  italian: () => import('@orama/stemmers/italian'),
  lithuanian: () => import('@orama/stemmers/lithuanian'),
  norwegian: () => import('@orama/stemmers/norwegian'),
  portuguese: () => import('@orama/stemmers/portuguese'),
  romanian: () => import('@orama/stemmers/romanian'),
  russian: () => import('@orama/stemmers/russian'),
  serbian: () => import('@orama/stemmers/serbian'),
  spanish: () => import('@orama/stemmers/spanish'),
  swedish: () => import('@orama/stemmers/swedish'),
  turkish: () => import('@orama/stemmers/turkish'),
  ukrainian: () => import('@orama/stemmers/ukrainian'),
};

/** `de-AT` has the stemmer `german`, and `nb` (Norwegian Bokmål) has `norwegian`. */
export function stemmerNameOf(language: string): string | undefined {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(new Intl.Locale(language).language);
  return Object.keys(STEMMERS).find((one) => name?.toLowerCase().startsWith(one));
}

export async function loadStemmer(name = ''): Promise<Stemmer | undefined> {
  return (await STEMMERS[name]?.())?.stemmer;
}
