// In place of the module that the WebMCP integration makes in a build.
import { globSync } from 'node:fs';

const FOLDER = new URL('../../src/agent/tools/', import.meta.url);
const load = async (name) => [name, (await import(new URL(name, FOLDER))).default];

export const tools = Object.fromEntries(await Promise.all(globSync('*.ts', { cwd: FOLDER }).sort().map(load)));
