import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // In a build, the WebMCP integration makes this module.
  resolve: { alias: { 'virtual:webmcp/tools': resolve('tests/support/built-in-tools.js') } },
  test: { include: ['tests/**/*.test.js'], testTimeout: 60_000, hookTimeout: 120_000 },
});
