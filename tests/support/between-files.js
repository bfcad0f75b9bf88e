import { registerHooks } from 'node:module';
import { afterAll, vi } from 'vitest';

const TOOLS = import.meta.resolve('./built-in-tools.js');
registerHooks({ resolve: (name, context, next) => next(name === 'virtual:webmcp/tools' ? TOOLS : name, context) });

// Test files share a process, so none may leave anything behind for the next.
afterAll(() => void vi.restoreAllMocks().unstubAllEnvs().unstubAllGlobals().useRealTimers());
