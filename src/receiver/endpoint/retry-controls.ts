/** The controls of the page for a failed post, filled with the answers just as they were sent. */
import { html } from 'hono/html';
import { FIELDS, isRequired, NOT_SURE, type Answers, type Field } from '../../inquiry/answers.ts';
import { encodeScopeItem } from '../../inquiry/parameters.ts';
import type { Dictionary, Offer } from '../../site/types.ts';
import type { FieldError } from './submission.ts';

export type Html = ReturnType<typeof html>;

interface Form {
  answers: Answers;
  errors: FieldError[];
  offer: Offer;
  widened: Offer;
  text: Dictionary['form'];
}

type Option = { id: string; name: string };

const AUTOCOMPLETE = { currentWebsite: 'url', name: 'name', email: 'email', company: 'organization', phone: 'tel' };

function errorParts(field: string, errors: FieldError[]): { note?: Html; attributes?: Html } {
  const messages = errors.filter((error) => error.field === field).map(({ message }) => message);
  if (messages.length === 0) return {};
  return {
    note: html`<p class="error" id="${field}-error">${messages.join(' ')}</p>`,
    attributes: html`aria-invalid="true" aria-describedby="${field}-error"`,
  };
}

/** What is on offer now, and a retired option only if it was chosen. */
function optionsOf(kind: 'services' | 'timeframes' | 'budgets', chosen: string[], { offer, widened }: Form): Option[] {
  return widened[kind].filter(({ id }) => chosen.includes(id) || offer[kind].some((option) => option.id === id));
}

function control(field: Exclude<Field, 'additionalServices'>, form: Form, attributes: Html): Html {
  const { answers, offer } = form;
  const select = (options: Option[]): Html => {
    const option = ({ id, name }: Option): Html =>
      html`<option value="${id}" ${id === answers[field] && 'selected'}>${name}</option>`;
    return html`<select ${attributes}>
      ${[{ id: '', name: '–' }, ...options].map(option)}
    </select>`;
  };
  const textarea = (value: string): Html => html`<textarea ${attributes} rows="6">${value}</textarea>`;

  switch (field) {
    case 'primaryService':
      return select([...optionsOf('services', [answers[field]], form), { id: NOT_SURE, name: offer.text.notSure }]);
    case 'timeframe':
    case 'budget':
      return select(optionsOf(`${field}s`, [answers[field]], form));
    case 'message':
      return textarea(answers.message);
    case 'scope':
      return textarea(answers.scope.map(encodeScopeItem).join('\n'));
    default:
      // Even the email is plain text, as the browser's own check refuses addresses that the rules accept.
      return html`<input type="text" ${attributes} autocomplete="${AUTOCOMPLETE[field]}" value="${answers[field]}" />`;
  }
}

function question(field: Field, form: Form): Html {
  const { answers, errors, offer, text } = form;
  const { note, attributes } = errorParts(field, errors);
  const label = html`${offer.text.fields[field]}${!isRequired(field) && html` <small>(${text.optional})</small>`}`;
  if (field !== 'additionalServices') {
    const all = html`id="${field}" name="${field}" ${isRequired(field) && 'required'} ${attributes}`;
    return html`<div><label for="${field}">${label}</label>${note}${control(field, form, all)}</div>`;
  }
  const chosen = answers[field];
  const box = ({ id, name }: Option): Html =>
    html`<label>
      <input type="checkbox" name="${field}" value="${id}" ${chosen.includes(id) && 'checked'} />
      ${name}
    </label>`;
  return html`<fieldset id="${field}">
    <legend>${label}</legend>
    ${note}${optionsOf('services', chosen, form).map(box)}
  </fieldset>`;
}

export const answerControls = (form: Form): Html[] =>
  FIELDS.filter((field) => !form.offer.omitted.includes(field) || form.answers[field].length > 0).map((field) =>
    question(field, form),
  );

/** Never ticked, whatever was sent: only the visitor ticks it. */
export function consentControl(label: Html, errors: FieldError[]): Html {
  const { note, attributes } = errorParts('consent', errors);
  const box = html`<input type="checkbox" id="consent" name="consent" value="yes" required ${attributes} />`;
  return html`<div>
    ${note}<label>${box}<span>${label}</span></label>
  </div>`;
}
