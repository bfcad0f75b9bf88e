/** The files that the build writes for hosts, not for visitors. */
export const HOST_FILES = {
  headers: '_headers',
  redirects: '_redirects',
  apache: '.htaccess',
  manifest: '_receiver.json',
  /** The scripts of earlier builds that are still there, and since when. */
  retired: '_retired.json',
} as const;

/** Raise it when the manifest's shape changes: the server then asks for a new build. */
export const MANIFEST_VERSION = 3;
