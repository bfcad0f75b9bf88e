import { rmSync } from 'node:fs';
import { SHARED_SITES } from '../support/sites.js';

export default function clearSites() {
  rmSync(SHARED_SITES, { recursive: true, force: true });
}
