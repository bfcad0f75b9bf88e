/** Our own receiver, which answers with a reference. */
import { estimateOf } from '../estimate.ts';
import { fieldsOf, takesFiles, TRAP_FIELD } from '../fields.ts';
import { splitFiles } from '../files.ts';
import { failure, type Adapter, type FormTarget, type Destinations } from './adapter.ts';

/** In a post with files, the part that holds what would otherwise be the JSON body. No field can have this name. */
export const JSON_PART = '_json';

export function receiverTarget({ receiver, questionnaire }: Destinations): FormTarget {
  return {
    action: receiver,
    fields: { language: questionnaire.language, filledBy: 'hand' },
    attributes: fieldsOf(questionnaire).some(takesFiles) ? { enctype: 'multipart/form-data' } : undefined,
    trap: { name: TRAP_FIELD, type: 'text' },
  };
}

export const receiver: Adapter = {
  body({ answers, questionnaire, target, submissionId, trap, source, files = [] }) {
    const [, written] = splitFiles(answers, questionnaire);
    const json = JSON.stringify({
      ...written,
      ...target.fields,
      ...source,
      consent: 'yes',
      submissionId,
      // The page may be older than the receiver's questions and prices.
      formVersion: questionnaire.version,
      shownEstimate: estimateOf(answers, questionnaire)?.total ?? {},
      [TRAP_FIELD]: trap || undefined,
    });
    if (files.length === 0) return json;
    const parts = new FormData();
    parts.append(JSON_PART, json);
    for (const [field, file] of files) parts.append(field, file);
    return parts;
  },

  outcome(reply) {
    const { status, reference, errors, filesNotStored } = reply.json ?? {};
    if (reply.status < 300 && status === 'received' && typeof reference === 'string')
      return { status, reference, ...(filesNotStored ? { filesNotStored: true } : {}) };
    if (status === 'invalid' && Array.isArray(errors) && errors.length > 0) return { status, errors };
    return failure(reply, status === 'failed');
  },
};
