/** Gives a call the real page to work on. */
import type { InquiryForm } from '../inquiry/form.ts';
import { loadJson, loadSearch } from '../search/load.ts';
import { callTool } from './call.ts';
import type { SiteContext, SiteFacts } from './tool.ts';
import { toolNamed } from './tools.ts';

/** On a busy machine, leaving the page can overtake the result that is on its way to the agent. */
const HEAD_START_MS = 100;

export function callInPage(name: string, input: unknown, form?: InquiryForm, signal?: AbortSignal): Promise<object> {
  const loadSite = async (): Promise<SiteContext> => ({
    site: await loadJson<SiteFacts>('site.json'),
    pageUrl: location.href,
    loadSearch,
    navigate: (url) => setTimeout(() => signal?.aborted || location.assign(url), HEAD_START_MS),
  });
  return callTool(toolNamed(name), input, { loadSite, form, signal });
}
