/** The editor's tools. None publishes, and none reaches the inquiries or the accounts. */
import type { Tool } from '../../webmcp/tool.ts';
import listContent from './list-content.ts';
import prepareContentChange from './prepare-content-change.ts';
import readContent from './read-content.ts';

export const tools = { listContent, readContent, prepareContentChange } as Record<string, Tool>;
