/** Where an inquiry came from: who filled the form, the page that led to it, and that visit's campaign. */

export const FILLERS = ['hand', 'link', 'agent'] as const;
const UTM_KEYS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content', 'utm_id'] as const;
export const SOURCE_KEYS = ['filledBy', 'sourcePage', ...UTM_KEYS] as const;

export type Source = Partial<Record<(typeof SOURCE_KEYS)[number], string>>;

/** Ends the link that `open_page` hands to the next page, as nothing may be stored on the way to the form. */
export const BY_AGENT = 'filledBy=agent';

/** Chat programs append `?utm_source=…` to a whole link, fragment included. */
function campaignOf({ search, hash }: URL): Source | undefined {
  const pairs = new URLSearchParams(`${search}&${hash.slice(1)}`.replace(/(\?|&(amp;)+)(?=utm_)/g, '&'));
  const given = UTM_KEYS.flatMap((key) => (pairs.get(key) ? [[key, pairs.get(key)?.slice(0, 200)]] : []));
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/**
 * The page and the campaign that led to the form. They are read from the address and the referrer at each load and
 * never stored in the browser, as the visitor's own task does not need them (§ 25 TDDDG).
 * `base` is the site's own path. `detours` are the pages that a visitor returns from: the form, and what it links to.
 */
export function arrivalAt(form: URL, referrer: string, base: string, detours: string[]): Source {
  const from = referrer.startsWith(form.origin + base) ? new URL(referrer) : undefined;
  return {
    ...(from && !detours.includes(from.pathname) && { sourcePage: from.pathname }),
    ...(campaignOf(form) ?? (from && campaignOf(from))),
  };
}
