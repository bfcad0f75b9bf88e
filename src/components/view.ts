import type { Edition, Page, Site } from '../site/types.ts';

/** What every view of a page is given. */
export interface ViewProps<Shown extends Page = Page> {
  site: Site;
  edition: Edition;
  page: Shown;
}
