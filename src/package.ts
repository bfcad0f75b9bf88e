/** Where this package's own files are. Only for code that Node runs from its place, not for what a build bundles. */
import { join, relative, sep } from 'node:path';

export const inPackage = (path: string): string => join(import.meta.dirname, '..', path);

/** For a message: the way from the project to one of the package's files. */
export const shownPath = (path: string): string => relative('.', inPackage(path)).replaceAll(sep, '/');
