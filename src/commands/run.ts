/** What all commands share: their settings, and how a user's mistake ends them. */
import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { isExpected, UserError } from '../errors.ts';

/** A variable that is set already wins over the file. */
export function readEnvFile(): void {
  if (!existsSync('.env')) return;
  const bytes = readFileSync('.env');
  // Windows saves text with a byte order mark, and at times in UTF-16. Node's own loader copes with neither.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  for (const [key, value] of Object.entries(parseEnv(text))) process.env[key] ??= value;
}

/** Runs the command that the first argument names. */
export async function runCommand(commands: Record<string, (args: string[]) => Promise<unknown>>): Promise<void> {
  const [name = '', ...args] = process.argv.slice(2);
  try {
    if (!Object.hasOwn(commands, name)) throw new UserError(`Name a command: ${Object.keys(commands).join(', ')}`);
    await commands[name]!(args);
  } catch (error) {
    if (!isExpected(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
