import type { AstroComponentFactory } from 'astro/runtime/server/index.js';
import type { SectionOf } from '../site/sections.ts';
import type { Form, Locale, Page, Site } from '../site/types.ts';

/** What every view of a page, and the frame around it, is given. */
export interface ViewProps<Shown extends Page = Page> {
  site: Site;
  locale: Locale;
  page: Shown;
}

export interface SectionProps<Kind> extends ViewProps {
  section: SectionOf<Kind>;
}

export interface FormProps {
  site: Site;
  locale: Locale;
  form: Form;
}

/** A component that an owner may replace. `ownFile` names theirs, if they have. */
export interface Part {
  Component: AstroComponentFactory;
  ownFile?: string;
}
