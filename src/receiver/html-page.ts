/** The frame and look of the receiver's own pages: the retry page and the inbox. They work without the build's files. */
import { html } from 'hono/html';
import type { Manifest } from '../hosting/manifest.ts';

export type Html = ReturnType<typeof html>;

interface HtmlPage {
  language: string;
  title: string;
  stylesheet: string;
  head?: Html;
  header: Html;
  content: Html;
}

/** As on the site's pages, a font is only used if it is there in time, so it is preloaded. */
export const htmlPage = (
  { name, base, fonts }: Manifest,
  { language, title, stylesheet, head, header, content }: HtmlPage,
): Html =>
  html`<!DOCTYPE html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · ${name}</title>
        ${fonts.map((path) => html`<link rel="preload" href="${path}" as="font" crossorigin />`)}
        <link rel="stylesheet" href="${stylesheet}" />
        <link rel="icon" href="${base}favicon.ico" />
        ${head}
      </head>
      <body>
        <header>${header}</header>
        <main>${content}</main>
      </body>
    </html>`;

/** These pages run no script. */
export const pagePolicy = (formAction: string): string =>
  `default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; form-action ${formAction}; base-uri 'none'; frame-ancestors 'none'`;

export const pageStyle = ({ brandStyle }: Manifest): string => `${brandStyle}
:root { background: var(--paper); color: var(--ink); font: 1.0625rem/1.5 var(--font-text) }
h1, h2 { font-family: var(--font-heading); font-weight: var(--heading-weight) }
* { box-sizing: border-box }
body { max-width: 42rem; margin: 0 auto; padding: 0 1.25rem 4rem; overflow-wrap: anywhere }
header { padding: 1.25rem 0; border-bottom: 1px solid var(--soft); font-weight: 700 }
header a { text-decoration: none }
a { color: inherit }
h1 { margin: 2.5rem 0 1.5rem; font-size: clamp(1.75rem, 6vw, 2.5rem); line-height: 1.1; letter-spacing: -0.02em }
.notice { padding: 0.25rem 1.25rem; border-left: 4px solid var(--danger); background: var(--ground) }
.notice ul { padding-left: 1.25rem }
.notice li { margin-block: 0.5rem }
.notice li a, .error { color: var(--danger); font-weight: 600 }
.error, form p { margin: 0 0 0.375rem }
form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.5rem; margin-top: 2rem }
fieldset { margin: 0; padding: 0; border: 0 }
label[for], legend { display: block; margin-bottom: 0.375rem; padding: 0; font-weight: 600 }
label:not([for]) { display: flex; gap: 0.75rem; padding-block: 0.375rem }
small { color: var(--muted); font-weight: 400 }
[type='text'], [type='search'], select, textarea {
  width: 100%; padding: 0.625rem 0.75rem; border: 1px solid var(--muted); border-radius: var(--radius-control);
  background: var(--paper); color: inherit; font: inherit;
}
[type='checkbox'] { flex: none; width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--accent) }
[aria-invalid] { border: 2px solid var(--danger) }
:focus-visible { outline: 3px solid var(--ink); outline-offset: 2px }
button {
  justify-self: start; padding: 0.75rem 1.5rem; border: 1px solid transparent; border-radius: var(--radius-button);
  background: var(--accent); color: var(--on-accent); font: inherit; font-weight: 600; cursor: pointer;
}
`;
