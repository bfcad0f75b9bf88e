import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { median } from '../statistics.ts';

/** Milliseconds to append one database page and wait for the disk, which bounds durable inquiries per second. */
export function syncTime(file: string): number {
  const descriptor = openSync(file, 'w');
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    writeSync(descriptor, Buffer.alloc(4096));
    fsyncSync(descriptor);
    return performance.now() - start;
  });
  closeSync(descriptor);
  return median(times);
}
