#!/usr/bin/env node
// The command `vorlage`. Plain JavaScript, so that an old Node gets as far as the sentence that says what to install.
if (parseInt(process.versions.node) < 24) {
  console.error(`This is Node ${process.versions.node}; install Node 24 from https://nodejs.org.`);
  process.exit(1);
}
process.env.ASTRO_TELEMETRY_DISABLED = '1';
// A build is over in seconds, so V8 should optimise only the busiest code. That saves a tenth of the work.
const OPTIMISE_LATER = [
  '--invocation-count-for-maglev=4000',
  '--invocation-count-for-turbofan=100000',
  '--wasm-tiering-budget=2000000000',
];
if (process.argv[2] === 'build') (await import('node:v8')).setFlagsFromString(OPTIMISE_LATER.join(' '));
// Node keeps what it has compiled, which shortens each later start. It keeps that apart for each set of flags.
(await import('node:module')).enableCompileCache();
await import('../strip-types.js');
await import('./main.ts');

export {};
