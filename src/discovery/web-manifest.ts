import type { Site } from '../site/types.ts';

export function webManifest({ config, base }: Site): object {
  const icons = [192, 512].map((size) => ({
    src: `${base}icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
  }));
  return { name: config.name, start_url: base, display: 'browser', icons };
}
