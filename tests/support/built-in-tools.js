export const tools = import.meta.glob('../../src/agent/tools/*.ts', { eager: true, import: 'default' });
