/** `vorlage/tool`: what a file in an owner's `src/tools/` is made of. */
export * from '../agent/tool.ts';
export * from '../webmcp/results.ts';
export type { SiteContext, SiteFacts } from '../agent/context.ts';
export type { InquiryForm } from '../inquiry/form.ts';
