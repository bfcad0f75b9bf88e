// Starts one of the editor's processes. Plain JavaScript, as it has to bring the hook that strips the types.
import { enableCompileCache } from 'node:module';

enableCompileCache();
await import('../strip-types.js');
const { answerCalls } = await import('./calls.ts');
answerCalls(import(process.argv[2] ?? ''));
