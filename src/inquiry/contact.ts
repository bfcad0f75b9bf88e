/** Who has sent a form. A further form may call these fields what it likes, or have none of them. */
import type { Questionnaire } from '../site/types.ts';
import type { Answers } from './answers.ts';
import { fieldsOf, type Field } from './fields.ts';

export interface Contact {
  name: string;
  email: string;
  phone: string;
}

export function contactOf(answers: Answers, questionnaire: Questionnaire): Contact {
  const answered = fieldsOf(questionnaire).filter(({ name }) => answers[name] && typeof answers[name] === 'string');
  function first(isIt: (field: Field) => boolean): string {
    const fields = answered.filter(isIt);
    // An owner's question may ask for somebody else's address.
    return String(answers[(fields.find(({ isOwn }) => !isOwn) ?? fields[0])?.name ?? ''] ?? '');
  }
  const email = first(({ type }) => type === 'email');
  const phone = first(({ type, name }) => type === 'phone' || (type === 'text' && name === 'phone'));
  const named = (name: string): string => first((field) => field.type === 'text' && field.name === name);
  const fullName = named('name') || `${named('firstName')} ${named('lastName')}`.trim();
  return { name: fullName || first(({ type }) => type === 'text') || email || phone, email, phone };
}
