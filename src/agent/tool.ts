/** The two kinds of tool on this site: `defineTool`, with the context that each works on. */
import type { $ZodType } from 'zod/v4/core';
import type { InquiryForm } from '../inquiry/form.ts';
import type { Questionnaire } from '../site/types.ts';
import { checkInput } from '../webmcp/call.ts';
import { defineTool, type Checked, type Tool } from '../webmcp/tool.ts';
import { formContext, siteContext, type SiteContext, type SiteFacts } from './context.ts';
import { WHILE_SENDING } from './form-results.ts';

/** What the build makes the tools' schemas from. */
export interface ToolFacts {
  site: SiteFacts;
}

type Definition<Input, Source, Context> = Pick<
  Tool<Input, Context>,
  'name' | 'title' | 'description' | 'annotations' | 'output' | 'run'
> &
  (
    | { input(source: Source): $ZodType<Input>; check?: undefined }
    // With a check of its own, the schema only describes the input.
    | { input(source: Source): $ZodType; check(input: unknown, source: Source): Checked<Input> }
  );

/** A tool for every page. */
export const siteTool = <Input>({ input, check, ...tool }: Definition<Input, SiteFacts, SiteContext>): Tool =>
  defineTool<Input, SiteContext, ToolFacts>({
    ...tool,
    context: siteContext,
    input: ({ site }) => input(site) as $ZodType<Input>,
    check: check && ((given, { site }) => check(given, site)),
  }) as Tool;

type FormDefinition<Input> = Definition<Input, Questionnaire, InquiryForm> & {
  /** Registered only while the required answers are there. */
  needsCompleteInquiry?: boolean;
};

/** A tool for the contact page. It cannot change a form that the visitor is sending. */
export const formTool = <Input>({ input, check, needsCompleteInquiry, ...tool }: FormDefinition<Input>): Tool =>
  defineTool<Input, InquiryForm, ToolFacts>({
    ...tool,
    pages: (path, { site }) => path.replace(/\/?$/, '/') === site.inquiryUrl,
    when: needsCompleteInquiry ? '[data-inquiry=complete]' : '[data-inquiry]',
    context: formContext,
    input: ({ site }) => input(site.questionnaire) as $ZodType<Input>,
    check(given, { questionnaire, state }) {
      const checked = check?.(given, questionnaire) ?? checkInput(input(questionnaire) as $ZodType<Input>, given);
      return state().phase === 'sending' && !tool.annotations?.readOnlyHint
        ? { ...checked, errors: [WHILE_SENDING] }
        : checked;
    },
  }) as Tool;
