import { join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { isLeftOut } from '../../scripts/programs.ts';
import { temporaryFolders } from '../receiver/setup.js';
import { startApache } from './apache.js';
import { writeDist } from './dist.js';
import { behavesLikeAHost, loadHostedSite } from './expectations.js';

const newFolder = temporaryFolders();

describe.skipIf(isLeftOut('Apache')).each(['/', '/agentur/', '/büro/v1.0/'])('Apache with .htaccess at %s', (base) => {
  let site, apache;
  beforeAll(async () => {
    const folder = newFolder();
    site = await loadHostedSite(base);
    await writeDist(site, join(folder, 'www', base));
    apache = await startApache(folder);
  });
  afterAll(() => apache?.stop());

  behavesLikeAHost(() => ({ site, url: apache.origin + site.base }));
});
