import type { InquiryForm } from '../configurator/inquiry-form.ts';
import { mergeAnswers, NO_ANSWERS, type Answers } from '../inquiry/answers.ts';
import { openFields } from '../inquiry/rules.ts';
import { firstStepWith } from '../inquiry/steps.ts';
import type { Offer } from '../site/types.ts';

/** A form with no page around it, on which the build runs the real tools. */
export function memoryForm(offer: Offer): InquiryForm {
  let answers: Answers = NO_ANSWERS;
  return {
    offer,
    state: () => ({ phase: firstStepWith(openFields(answers, offer)), answers }),
    prefill: (changes) => void (answers = mergeAnswers(answers, changes)),
    downloadBrief: () => {},
  };
}
