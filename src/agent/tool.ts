/** What a tool is. Each file in `tools/` exports one; the page, the skill and `capabilities.json` all read it there. */
import type * as z from 'zod/mini';
import type { InquiryForm } from '../inquiry/form.ts';
import type { Problem } from '../inquiry/problems.ts';
import type { Search } from '../search/engine.ts';
import type { ContactDetails, Offer, OfferedService } from '../site/types.ts';

/** `site.json`: what the tools on every page know. It loads with the first call. */
export interface SiteFacts {
  origin: string;
  contact: ContactDetails;
  inquiryUrl: string;
  currency: string;
  priceNote: string;
  services: (OfferedService & { summary: string; url: string; related: string[] })[];
  offer: Offer;
  /** Every page, and the contact pages among them, in all languages. */
  paths: string[];
  inquiryPaths: string[];
}

export interface SiteContext {
  site: SiteFacts;
  /** The address of the page that the tool runs on. */
  pageUrl: string;
  /** On the contact page. */
  form?: InquiryForm;
  loadSearch(): Promise<Search>;
  /** Leaves the page once the result is on its way, unless the call is cancelled. */
  navigate(url: string): void;
}

interface Definition<Input, Source, Context> {
  /** At most 30 characters. */
  name: string;
  title: string;
  /** English, at most 500 characters. */
  description: string;
  annotations: WebMCP.ToolAnnotations;
  /** Gives the agent its JSON Schema, and checks each call: the browser checks nothing. */
  input(source: Source): z.ZodMiniType<Input>;
  /** For a tool whose input has a check of its own. */
  check?(input: unknown, source: Source): { values: Input; problems: Problem[] };
  run(input: Input, context: Context): object | Promise<object>;
}

export interface SiteTool<Input = unknown> extends Definition<Input, SiteFacts, SiteContext> {
  pages: 'all';
}

export interface FormTool<Input = unknown> extends Definition<Input, Offer, InquiryForm> {
  pages: 'contact';
  /** Registered only while the required answers are there. */
  needsCompleteInquiry?: boolean;
}

export type Tool = SiteTool | FormTool;

export const siteTool = <Input>(tool: Omit<SiteTool<Input>, 'pages'>): SiteTool<Input> => ({ ...tool, pages: 'all' });

export const formTool = <Input>(tool: Omit<FormTool<Input>, 'pages'>): FormTool<Input> => ({
  ...tool,
  pages: 'contact',
});

/** A tool without its code: what the browser lists. */
export interface ToolListing
  extends
    Pick<Tool, 'name' | 'title' | 'description' | 'annotations' | 'pages'>,
    Pick<FormTool, 'needsCompleteInquiry'> {
  inputSchema: z.core.JSONSchema.JSONSchema;
}
