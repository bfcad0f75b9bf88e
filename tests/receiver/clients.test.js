import { describe, expect, test } from 'vitest';
import { writeDist } from '../hosting/dist.js';
import { loadFixture } from '../support/content.js';
import { from, inquiry, postForm, postJson, setUp } from './setup.js';

const { newFolder, startForFile, startForTest } = await setUp();
const server = await startForFile({ env: { ALLOWED_ORIGINS: 'https://www.testwerk.example/' } });

describe('origins', () => {
  test.each([
    [201, { Origin: new URL(server.url).origin }],
    [201, { Origin: 'https://testwerk.example' }],
    [201, { Origin: 'https://www.testwerk.example' }],
    [201, { Origin: 'https://staging.example', 'Sec-Fetch-Site': 'same-origin' }],
    [403, { Origin: 'https://other.example' }],
    [403, { Origin: 'https://testwerk.example.other.example', 'Sec-Fetch-Site': 'cross-site' }],
    [403, { Origin: 'http://127.0.0.1:1' }],
    [403, { Origin: 'null' }],
  ])('%i for %j', async (code, headers) => {
    const reply = await postJson(server, inquiry(), headers);
    expect(reply.code).toBe(code);
    if (code === 403) expect(reply.headers.get('access-control-allow-origin')).toBeNull();
  });

  test('a receiver on another origin lets the site read its replies, and sends plain posts back to it', async () => {
    const delivery = 'delivery: { type: receiver, url: "https://api.example/api/inquiries" }\n';
    const site = await loadFixture({ 'site.yaml': (text) => text + delivery }, { SITE_URL: 'https://host.example/a/' });
    const { url } = await startForTest({ outDir: await writeDist(site, newFolder()) });
    const remote = { url: new URL('/', url).href };
    const headers = { Origin: 'https://host.example' };

    const preflight = await fetch(`${remote.url}api/inquiries`, { method: 'OPTIONS', headers });
    expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([204, 'Content-Type']);
    for (const reply of [preflight, await postJson(remote, inquiry(), headers), await postJson(remote, {}, headers)]) {
      expect(reply.headers.get('access-control-allow-origin')).toBe(headers.Origin);
    }

    const failed = await postForm(remote, inquiry({ email: '' }), headers);
    expect(await failed.text()).toContain('href="https://host.example/a/privacy/"');
    expect(failed.headers.get('content-security-policy')).toContain("form-action 'self' https://host.example;");
    const resent = await postForm(remote, inquiry(), { Origin: 'https://api.example' });
    expect(resent.headers.get('location')).toMatch(/^https:\/\/host\.example\/a\/thank-you\/\?reference=/);
  });
});

describe('the rate limit', () => {
  test('by default counts 20 new inquiries per client, and neither mistakes nor repeats', async () => {
    const limited = await startForTest({ env: { RATE_LIMIT: '' } });
    const first = inquiry();
    expect((await postJson(limited, first)).code).toBe(201);
    for (let round = 1; round < 20; round++) {
      const replies = [await postJson(limited, {}), await postJson(limited, first), await postJson(limited, inquiry())];
      expect(replies.map(({ code }) => code)).toEqual([422, 200, 201]);
    }

    const { code, headers } = await postJson(limited, inquiry());
    expect([code, headers.get('retry-after')]).toEqual([429, expect.stringMatching(/^[1-9]\d*$/)]);
    expect((await postJson(limited, first)).code).toBe(200);
    expect((await postJson(limited, inquiry(), from('203.0.113.7'))).code).toBe(201);
    expect(limited.inquiries()).toHaveLength(21);
  });
});
