/** `vorlage/site`: the loaded content for an owner's pages and components, with its addresses and its wording. */
export { site } from '../site/current.ts';
export * from '../site/addresses.ts';
export * from '../site/format.ts';
export type * from '../site/types.ts';
