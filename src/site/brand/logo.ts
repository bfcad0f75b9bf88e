import type { Picture, Site } from '../types.ts';

/** A wide logo is taken to spell out the name. It stands alone, and is no use as an icon. */
export const isWordmark = (logo?: Picture): boolean => logo !== undefined && logo.width > 2 * logo.height;

export const logoOf = ({ config, logo, logoDark }: Site): Picture | undefined =>
  config.brand.theme === 'dark' ? (logoDark ?? logo) : logo;
