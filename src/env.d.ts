declare namespace App {
  interface Locals {
    /** Set while a hand-written page is rendered for its title and text. */
    onPage?(page: import('./site/types.ts').Page, locale: import('./site/types.ts').Locale): void;
  }
}
