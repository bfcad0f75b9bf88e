/** The built site on disk, which a new build may empty and refill at any moment. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../hosting/manifest.ts';
import { HOST_FILES, MANIFEST_VERSION } from '../hosting/names.ts';
import { ReceiverError } from './errors.ts';

/** `undefined` while the file is missing or half written, and if another version wrote it. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, HOST_FILES.manifest), 'utf8'));
    return manifest.version === MANIFEST_VERSION ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Clients differ in what they encode, and in the case of the digits. */
const bytesOf = (path: string): string =>
  path.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

export class Build {
  readonly folder: string;
  /** That of the last complete build. */
  manifest: Manifest;
  isComplete = true;
  private writtenAt?: number;
  private redirects?: Map<string, string>;

  constructor(folder: string) {
    const manifest = readManifest(folder);
    if (!manifest) throw new ReceiverError(`There is no complete, current build in ${folder}. Run: npm run build`);
    this.folder = folder;
    this.manifest = manifest;
  }

  /** Looks at the disk again. Returns whether there is a new manifest. */
  refresh(): boolean {
    const writtenAt = statSync(join(this.folder, HOST_FILES.manifest), { throwIfNoEntry: false })?.ctimeMs;
    if (this.isComplete && writtenAt !== undefined && writtenAt === this.writtenAt) return false;
    const manifest = readManifest(this.folder);
    this.writtenAt = writtenAt;
    this.isComplete = manifest !== undefined;
    this.manifest = manifest ?? this.manifest;
    this.redirects = undefined;
    return this.isComplete;
  }

  newAddressOf(path: string): string | undefined {
    this.redirects ??= new Map(this.manifest.redirects.map(({ from, to }) => [bytesOf(from), to]));
    return this.redirects.get(bytesOf(path));
  }
}
