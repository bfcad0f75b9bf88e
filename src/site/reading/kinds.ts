/** Finds the kinds of section: a folder for each in our `src/sections/`, and in the owner's, which overrides ours. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, UserError } from '../../errors.ts';
import { inPackage } from '../../package.ts';
import { suggest } from '../problems.ts';
import type { FoundKind, Kinds, SectionKind } from '../sections.ts';

const OURS = inPackage('src/sections');

function foldersIn(parent: string): string[] {
  const entries = existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isDirectory() && !/^[._]/.test(entry.name) ? entry.name : []));
}

async function importKind(file: string, name: string): Promise<SectionKind> {
  const mistake = (words: string): UserError => new UserError(`src/sections/${name}/section.ts ${words}`);
  const { default: kind } = await import(/* @vite-ignore */ pathToFileURL(file).href).catch((error: unknown) => {
    throw mistake(`cannot be loaded: ${messageOf(error)}`);
  });
  const missing = ['fields', 'example', 'markdown'].filter((key) => !kind?.[key]);
  if (missing.length > 0) throw mistake(`needs \`export default defineSection({ … })\` with ${missing.join(', ')}.`);
  return kind;
}

async function readKind(name: string, ownerFolder: string): Promise<FoundKind> {
  const folders = [...new Set([join(OURS, name), join(ownerFolder, name)])].filter((folder) => existsSync(folder));
  const [definition, view] = ['section.ts', 'View.astro'].map((file) =>
    folders.map((folder) => join(folder, file)).findLast((path) => existsSync(path)),
  );
  if (!definition) {
    const advice = suggest(name, foldersIn(OURS));
    throw new UserError(`src/sections/${name}/ has no section.ts, and we have no kind of that name. ${advice}.`);
  }
  if (!view) throw new UserError(`src/sections/${name}/ has no View.astro. Add it.`);
  return { ...(await importKind(definition, name)), folders, view };
}

/** `project` is the folder that holds the owner's `src/`. */
export async function readKinds(project: string): Promise<Kinds> {
  const ownerFolder = join(project, 'src/sections');
  const names = [...new Set([...foldersIn(OURS), ...foldersIn(ownerFolder)])].sort();
  return new Map(await Promise.all(names.map(async (name) => [name, await readKind(name, ownerFolder)] as const)));
}
