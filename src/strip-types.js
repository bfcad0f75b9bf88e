// Node runs TypeScript as it is, except under node_modules, which is where an owner's project has this package.
// So there this hook has its files stripped by amaro, the library that Node itself uses.
import { readFileSync } from 'node:fs';
import { createRequire, registerHooks } from 'node:module';

const SOURCE = new URL('.', import.meta.url).href;

if (SOURCE.includes('/node_modules/')) {
  const { transformSync } = createRequire(import.meta.url)('amaro');
  registerHooks({
    load(url, context, nextLoad) {
      if (!url.startsWith(SOURCE) || !url.endsWith('.ts')) return nextLoad(url, context);
      const { code } = transformSync(readFileSync(new URL(url), 'utf8'), { mode: 'strip-only' });
      return { format: 'module', source: code, shortCircuit: true };
    },
  });
}
