import type { Edition, Page, Site } from '../site/types.ts';

/** What every view of a page is given. */
export interface ViewProps<Shown extends Page = Page> {
  site: Site;
  edition: Edition;
  page: Shown;
}

/** What the frame around a view is given. The 404 page has no `page`. */
export interface FrameProps extends Omit<ViewProps, 'page'> {
  page?: Page;
}
