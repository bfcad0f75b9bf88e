/** The page that answers a plain form post that was not stored: what went wrong, and the form with every answer. */
import { html } from 'hono/html';
import type { Manifest, ManifestForm, ManifestLocale } from '../../hosting/manifest.ts';
import type { Answers } from '../../inquiry/answers.ts';
import { fieldNamed, fieldsOf, takesFiles } from '../../inquiry/fields.ts';
import type { Files } from '../../inquiry/files.ts';
import type { FieldError } from '../../inquiry/problems.ts';
import type { Questionnaire } from '../../site/types.ts';
import { htmlPage, pagePolicy, type Html } from '../html-page.ts';
import { splitSource } from '../source.ts';
import type { Refusal } from './reply.ts';
import { answerControls, consentControl } from './retry-controls.ts';

interface Retry {
  site: Manifest;
  /** Empty, unless the site is on another origin than this page. */
  siteOrigin: string;
  locale: ManifestLocale;
  form: ManifestForm;
  withRetired: Questionnaire;
  input: unknown;
  /** No page can hand these back, so it names them. */
  files: Files;
  errors: FieldError[];
  refusal: Refusal['kind'];
}

/** The stylesheet shares the endpoint's path, which may be the only one that a proxy passes on. */
export const STYLESHEET_QUERY = 'stylesheet';

/** `form-action` also covers the redirect to the thank-you page. */
export const retryPolicy = ({ origin }: Manifest): string => pagePolicy(`'self' ${origin}`);

/** Puts a link in the place of a sentence's placeholder. */
function withLink(sentence: string, href: string, label: string, target = '_self'): Html {
  const [before, after] = sentence.split(/\{\w+\}/);
  return html`${before}<a href="${href}" target="${target}">${label}</a>${after}`;
}

function errorItem({ field: name, message }: FieldError, questionnaire: Questionnaire): Html {
  const field = fieldNamed(name, questionnaire);
  const id = field ? field.id : name === 'consent' && name;
  return html`<li>${id ? html`<a href="#${id}">${message}</a>` : message}</li>`;
}

export function retryPage({ site, siteOrigin, locale, form, withRetired, input, files, errors, refusal }: Retry): Html {
  const { language, paths, text } = locale;
  const { questionnaire, sendLabel } = form;
  const answers = input as Answers;
  const [source] = splitSource(answers);
  const title = refusal === 'invalid' ? text.form.problems : text.sent.notSent;
  // In a tab of its own, because leaving this page would lose the answers.
  const consent = withLink(text.form.consent, siteOrigin + paths.privacy, text.form.privacyNotice, '_blank');

  const content = html`<h1>${title}</h1>
    <div class="notice" role="alert">
      ${refusal === 'notUtf8' && html`<p>${text.receiver.notUtf8}</p>`}
      ${refusal === 'tooMany' && html`<p>${text.sent.tooMany}</p>`}
      ${
        errors.length > 0 &&
        html`<ul>
          ${errors.map((error) => errorItem(error, withRetired))}
        </ul>`
      }
      <p>${withLink(text.sent.failedText, `mailto:${site.email}`, site.email)}</p>
    </div>
    <form method="post" ${fieldsOf(questionnaire).some(takesFiles) && html`enctype="multipart/form-data"`}>
      ${Object.entries({ language, ...source }).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`)}
      ${answerControls({ answers, files, errors, questionnaire, withRetired, text: text.form })}
      ${consentControl(consent, errors)}
      <button type="submit">${sendLabel}</button>
    </form>`;
  return htmlPage(site, {
    language,
    title,
    stylesheet: `?${STYLESHEET_QUERY}`,
    header: html`<a href="${siteOrigin + paths.home}">${site.name}</a>`,
    content,
  });
}
