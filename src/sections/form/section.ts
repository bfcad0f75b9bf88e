import { formNamed } from '../../site/addresses.ts';
import { INQUIRY } from '../../site/format.ts';
import { suggest } from '../../site/problems.ts';
import { id } from '../../site/schemas/values.ts';
import { bullets, defineSection, literal } from '../kind.ts';

export default defineSection({
  fields: { form: id.describe('The name of a file in forms/, without .yaml.') },
  example: `- type: form
  form: callback # content/forms/callback.yaml`,
  defaultTitle: ({ form }, { locale }) => formNamed(locale, form)?.questionnaire.text.title,
  check(section, { locale, page }) {
    const ids = locale.forms.slice(1).map(({ questionnaire }) => questionnaire.form);
    const first = page.outline?.sections?.find((other) => 'form' in other && other.form === section.form);
    if (section.form === INQUIRY)
      return ['form names the project inquiry, which has its own page. Link to pages/contact'];
    return [
      !ids.includes(section.form) &&
        `form names "${section.form}", which is not a file in forms/. ${suggest(section.form, ids)}`,
      first !== section && 'form stands on this page already. Remove one of the two',
    ];
  },
  markdown: ({ form }, { locale }) =>
    bullets(formNamed(locale, form)!.questionnaire.ownFields.map(({ label }) => literal(label))),
});
