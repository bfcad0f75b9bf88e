import { registerHooks } from 'node:module';
import { afterAll, vi } from 'vitest';

const [TOOLS, QUICK_HASHES] = ['./built-in-tools.js', './quick-hashes.js'].map((file) => import.meta.resolve(file));

function standInFor(name, { parentURL }) {
  if (name === 'virtual:webmcp/tools') return TOOLS;
  if (name === 'node:crypto' && parentURL?.endsWith('/accounts/passwords.ts')) return QUICK_HASHES;
}

registerHooks({ resolve: (name, context, next) => next(standInFor(name, context) ?? name, context) });

// Test files share a process, so none may leave anything behind for the next.
afterAll(() => void vi.restoreAllMocks().unstubAllEnvs().unstubAllGlobals().useRealTimers());
