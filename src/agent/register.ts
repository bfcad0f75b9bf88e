/** The only code that registers with `document.modelContext`. A tool's code loads when it is first called. */
import type { LiveForm } from '../configurator/configurator.ts';
import type { ToolListing } from './tool.ts';

/** Once the contact page has started it. */
let pageForm: LiveForm | undefined;

function listingsFor(pages: ToolListing['pages']): ToolListing[] {
  const all = JSON.parse(document.getElementById('tools')?.textContent ?? '[]') as ToolListing[];
  return all.filter((listing) => listing.pages === pages);
}

async function register(listing: ToolListing, signal?: AbortSignal): Promise<void> {
  // Older browsers pass no options.
  const execute = (input: unknown, options?: WebMCP.ToolExecuteCallbackOptions): Promise<object> =>
    import('./call-in-page.ts').then(
      ({ callInPage }) => callInPage(listing.name, input, pageForm, options?.signal),
      () => ({ status: 'invalid', errors: [{ field: 'page', message: 'The tool did not load. Reload the page.' }] }),
    );
  try {
    await document.modelContext?.registerTool({ ...listing, execute }, { signal });
  } catch (error) {
    // A permissions policy or a name that is taken must not harm the page or the other tools.
    if (!signal?.aborted) console.warn(`${listing.name} is not available:`, error);
  }
}

export function registerSiteTools(): void {
  for (const listing of listingsFor('all')) void register(listing);
}

export function registerFormTools(form: LiveForm): void {
  pageForm = form;
  for (const listing of listingsFor('contact')) {
    let registration: AbortController | undefined;
    form.watch((isComplete) => {
      if (listing.needsCompleteInquiry && !isComplete) {
        registration?.abort();
        registration = undefined;
      } else if (!registration) {
        registration = new AbortController();
        void register(listing, registration.signal);
      }
    });
  }
}
