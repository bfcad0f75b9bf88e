/** What the WebMCP integration lists a page's tools from. */
import type { ToolFacts } from '../agent/tool.ts';
import { toolFacts } from '../discovery/tool-data.ts';
import { site } from '../site/current.ts';
import { localeAt } from '../site/hand-written.ts';

export default ({ pathname }: URL): ToolFacts => toolFacts(site, localeAt(site, pathname));
