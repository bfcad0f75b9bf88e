// Test files share a process, so none may leave anything behind for the next.
import { afterAll, vi } from 'vitest';

afterAll(() => void vi.restoreAllMocks().unstubAllEnvs().unstubAllGlobals().useRealTimers());
