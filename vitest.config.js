import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // In a build, the WebMCP integration makes this module.
  resolve: { alias: { 'virtual:webmcp/tools': resolve('tests/support/built-in-tools.js') } },
  // By default Vitest leaves one core idle, which on two cores doubles its time.
  test: { include: ['tests/**/*.test.js'], maxWorkers: '100%', testTimeout: 60_000, hookTimeout: 120_000 },
});
