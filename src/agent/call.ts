/** The way of every call: check the input, run the tool, keep the result small, and never throw. */
import * as z from 'zod/mini';
import type { InquiryForm } from '../inquiry/form.ts';
import type { Problem } from '../inquiry/problems.ts';
import { failed, invalid, problemsFrom } from './errors.ts';
import { fit, fits } from './fit.ts';
import { whileSending } from './form-results.ts';
import type { SiteContext, Tool } from './tool.ts';

export interface Surroundings {
  loadSite(): Promise<SiteContext>;
  form?: InquiryForm;
  signal?: AbortSignal;
}

/** Models send `null` or `""` for what they mean to leave out. */
function withoutBlanks(input: unknown): unknown {
  const isBlank = (value: unknown): boolean => value === null || value === '';
  if (Array.isArray(input)) return input.map(withoutBlanks);
  if (typeof input !== 'object' || input === null) return input;
  const given = Object.entries(input).filter(([, value]) => !isBlank(value));
  return Object.fromEntries(given.map(([key, value]) => [key, withoutBlanks(value)]));
}

function check(rule: z.ZodMiniType, input: unknown): { values: unknown; problems: Problem[] } {
  const { data, error } = z.safeParse(rule, withoutBlanks(input), { reportInput: true });
  return { values: data, problems: problemsFrom(error?.issues ?? []) };
}

async function run(tool: Tool, input: unknown, { loadSite, form, signal }: Surroundings): Promise<object> {
  const answer = ({ values, problems }: ReturnType<typeof check>, act: (values: unknown) => object): object => {
    // Nothing waits between here and the change, so a cancelled call changes nothing.
    if (signal?.aborted) return failed('The call was cancelled. Nothing changed.');
    return problems.length > 0 ? invalid(problems) : act(values);
  };
  if (tool.pages === 'all') {
    const context = await loadSite();
    const checked = tool.check?.(input, context.site) ?? check(tool.input(context.site), input);
    return answer(checked, (values) => tool.run(values, { ...context, form }));
  }
  if (!form) return failed('This tool works on the contact page only.');
  if (!tool.annotations.readOnlyHint && form.state().phase === 'sending') return whileSending();
  const checked = tool.check?.(input, form.offer) ?? check(tool.input(form.offer), input);
  return answer(checked, (values) => tool.run(values, form));
}

export async function callTool(tool: Tool, input: unknown, surroundings: Surroundings): Promise<object> {
  try {
    const result = await run(tool, input ?? {}, surroundings);
    if (fits(result)) return result;
    const json = JSON.stringify(result);
    const hint = 'The result was too long. Ask for less, or read the page.';
    return fit(json.length, (length) => ({ truncated: true, hint, start: json.slice(0, length) }));
  } catch (error) {
    // The browser would drop a thrown error's message.
    return failed(`The tool failed (${String(error).slice(0, 200)}). Try again.`);
  }
}
