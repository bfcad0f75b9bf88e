/** Gives a call the real page to work on. */
import type { InquiryForm } from '../configurator/inquiry-form.ts';
import { loadJson, loadSearch } from '../search/load.ts';
import { callTool } from './call.ts';
import type { SiteContext, SiteFacts } from './tool.ts';
import { toolNamed } from './tools.ts';

export function callInPage(name: string, input: unknown, form?: InquiryForm, signal?: AbortSignal): Promise<object> {
  const loadSite = async (): Promise<SiteContext> => ({
    site: await loadJson<SiteFacts>('site.json'),
    pageUrl: location.href,
    loadSearch,
    // Leaving at once would often lose the result.
    navigate: (url) => setTimeout(() => signal?.aborted || location.assign(url)),
  });
  return callTool(toolNamed(name), input, { loadSite, form, signal });
}
