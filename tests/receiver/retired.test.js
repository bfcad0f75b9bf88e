import { expect, test } from 'vitest';
import { writeDist } from '../hosting/dist.js';
import { loadFixture } from '../support/content.js';
import { inquiry, postForm, postJson, runInquiries, setUp } from './setup.js';

const { site, newFolder, startForTest } = await setUp();
const seo = site.locales[0].questionnaire.services.find(({ id }) => id === 'seo');

// The pages that link to the service are beside the point here, so only the questionnaire changes.
const smaller = await loadFixture({
  'inquiry.yaml': (text) => text.replace('id: asap', 'id: now'),
  'services/shopware/service.yaml': (text) => text.replace('18000', '19000'),
});
for (const { questionnaire } of smaller.locales)
  questionnaire.services = questionnaire.services.filter(({ id }) => id !== 'seo');

const fromOldPage = () =>
  inquiry({ additionalServices: ['seo'], timeframe: 'asap', scope: [{ item: 'keyword-map', priority: 'must' }] });

test.each(['while the server runs', 'across a restart'])('a page outlives its service %s', async (when) => {
  const folders = { outDir: await writeDist(site, newFolder()), dataDir: newFolder() };
  let server = await startForTest(folders);
  await postJson(server, inquiry());
  await writeDist(smaller, folders.outDir);
  if (when === 'across a restart') {
    await server.stop();
    server = await startForTest(folders);
  }

  const { code, reference } = await postJson(server, fromOldPage());
  expect(code).toBe(201);
  const { stdout } = await runInquiries(server, 'show', reference);
  expect(stdout).toContain(`Further services: ${seo.name}\nStart: As soon as possible`);
  expect(stdout).toContain(`no list price: ${seo.name}, base package; ${seo.features[0].name}`);

  // Each keeps the prices of the day it arrived.
  expect(server.inquiries().map(({ estimate }) => estimate.slice(0, 7))).toEqual(['€18,000', '€19,000']);

  const { errors } = await postJson(server, inquiry({ primaryService: 'magento' }));
  expect(errors).toMatchObject([{ field: 'primaryService', allowed: ['shopware', 'workshop', 'not-sure'] }]);

  const retryFor = async (primaryService) => (await postForm(server, inquiry({ primaryService, email: '' }))).text();
  expect(await retryFor('seo')).toContain('<option value="seo" selected>');
  expect(await retryFor('shopware')).not.toContain('value="seo"');
});
