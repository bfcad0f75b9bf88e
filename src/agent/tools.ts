import type { Tool } from './tool.ts';

const files = import.meta.glob<Tool>('./tools/*.ts', { eager: true, import: 'default' });

/** Every file in `tools/`; those for all pages first. */
export const TOOLS: Tool[] = Object.values(files).sort((a, b) => a.pages.localeCompare(b.pages));

export function toolNamed(name: string): Tool {
  const tool = TOOLS.find((one) => one.name === name);
  if (!tool) throw new Error(`No file in src/agent/tools/ defines ${name}`);
  return tool;
}
