// Each way of delivering, on a real build and under its own CSP.
import { freePort } from '../../scripts/programs.ts';
import { standIn } from '../support/form-service.js';
import { serveHere } from '../support/receiver.js';
import { buildSite, distOf } from '../support/sites.js';
import { ANSWERS, expect, linkTo, test } from './fixtures.js';

test.use({ expectsTrouble: true });

const CAPTCHA = () => [200, '<h1>Are you a robot?</h1>'];
const THANKS = '<h1>Thanks</h1>';

async function sendWithoutJavaScript(browser, url, prepare) {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const service = await prepare?.(context);
  const page = await context.newPage();
  await page.goto(`${url}contact/`);
  await page.getByRole('radio', { name: 'Shopware shops' }).check();
  await page.getByRole('textbox', { name: 'Name' }).fill(ANSWERS.name);
  await page.getByRole('textbox', { name: 'Email' }).fill(ANSWERS.email);
  await page.locator('#consent').check();
  await page.getByRole('button', { name: 'Send inquiry' }).click();
  await page.waitForURL((address) => !address.href.includes('contact'));
  const landing = page.url();
  await context.close();
  return { service, landing };
}

/** At deploy time Netlify registers the fields of a marked form, and takes the mark off. */
async function deployToNetlify(context) {
  await context.route('**/contact/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(' data-netlify="true"', '') });
  });
}

const SERVICES = {
  netlify: {
    site: 'editorial',
    address: '**/thank-you/',
    fields: { 'form-name': 'inquiry-en' },
    trap: 'bot-field',
    answer: ({ fields, isJson }) => (!isJson && fields['form-name'] ? [200, THANKS] : [404, 'Not found']),
    refusals: [() => [404, 'Not found']],
    privacy: 'Netlify, Inc.',
  },
  formspree: {
    site: 'gallery',
    address: 'https://formspree.io/f/abcd1234',
    trap: '_gotcha',
    answer: ({ wantsJson }) => [200, wantsJson ? { next: '/thanks', ok: true } : THANKS],
    refusals: [CAPTCHA, () => [422, { error: 'Validation errors', errors: [{ field: 'email', message: 'bad' }] }]],
    privacy: 'Formspree, Inc.',
  },
  web3forms: {
    site: 'classic',
    address: 'https://api.web3forms.com/submit',
    fields: { access_key: 'the-key' },
    trap: 'botcheck',
    answer: ({ fields, isJson }) => [200, isJson && !fields.redirect ? { success: true, body: {} } : THANKS],
    refusals: [CAPTCHA, () => [200, { success: false }], () => [429, { success: false, message: 'Too many' }]],
    privacy: 'Web3Forms',
  },
};

for (const [name, { site, address, fields, trap, answer, refusals, privacy }] of Object.entries(SERVICES)) {
  test.describe(name, () => {
    test.use({ site });

    test('shows a refusal as one, then delivers labels', async ({ page, context, form }) => {
      if (name === 'netlify') await deployToNetlify(context);
      const service = await standIn(context, address);
      await page.goto('about/?utm_source=news');
      const link = linkTo({ ...ANSWERS, scope: 'nice:erp-integration', hasLogo: 'yes', area: 12 }, '/contact/');
      await page.evaluate((url) => location.assign(url), link);
      await expect(form.heading).toContainText('Check and send');
      const inHtml = await page.locator('form [name]').evaluateAll((controls) => controls.map(({ name }) => name));
      for (const [index, refusal] of refusals.entries()) {
        service.answer = refusal;
        await form.send();
        await expect.poll(() => service.received).toHaveLength(index + 1);
        await expect(page.locator('[data-unsent]')).toBeVisible();
      }

      service.answer = answer;
      await form.send();
      await expect(form.heading).toHaveText('Your inquiry has arrived');
      const sent = service.received.at(-1).fields;
      expect(sent).toMatchObject({
        ...fields,
        email: ANSWERS.email,
        subject: 'Project inquiry from Test Name',
        primaryService: 'Shopware shops',
        scope: 'Nice to have: ERP integration',
        hasLogo: 'Yes',
        area: '12',
        filledBy: 'link',
        sourcePage: '/about/',
        utm_source: 'news',
        estimate: expect.stringContaining('€24,000 – €42,000'),
      });
      if (name === 'netlify') expect(inHtml).toEqual(expect.arrayContaining(Object.keys(sent)));

      await page.goto('privacy/');
      await expect(page.locator('main')).toContainText(privacy);
    });

    test('delivers without JavaScript', async ({ browser, server }) => {
      const { service } = await sendWithoutJavaScript(browser, server.url, (context) =>
        standIn(context, address, answer),
      );
      const expected = {
        ...fields,
        primaryService: 'shopware',
        email: ANSWERS.email,
        consent: 'yes',
        filledBy: 'hand',
      };
      expect(service.received).toMatchObject([{ isJson: false, fields: expected }]);
      expect(service.received[0].fields[trap]).toBeFalsy();
    });

    test('has a trap that no tool offers, and that autofill cannot spring', async ({ page, context, form, agent }) => {
      if (name === 'netlify') await deployToNetlify(context);
      const service = await standIn(context, address, answer);
      await page.goto(linkTo(ANSWERS));
      if (name === 'netlify') await expect(page.locator('form[toolname]')).toHaveAttribute('netlify-honeypot', trap);
      await expect(form.field(trap)).toBeHidden();
      const declarative = (await agent.tools()).find((tool) => tool.name === 'project-inquiry');
      expect(Object.keys(declarative.inputSchema.properties)).not.toContain(trap);

      await form.field(trap).evaluate((input) => Object.assign(input, { value: '0541 1', checked: true }));
      await form.send();
      await expect(form.heading).toHaveText('Your inquiry has arrived');
      expect(service.received[0].fields).not.toHaveProperty(trap);
    });

    if (name === 'netlify') {
      test('does not take a page for a delivery where Netlify has not registered the form', async ({
        page,
        context,
        form,
      }) => {
        await standIn(context, address, () => [200, THANKS]);
        await page.goto(linkTo(ANSWERS));
        await form.send();
        await expect(page.locator('[data-unsent]')).toBeVisible();
      });
    }
  });
}

test.describe('email', () => {
  test.use({ site: 'posts-20' });

  test('opens a draft, offers its text, and claims nothing', async ({ page, context, form, agent, requests }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(linkTo({ ...ANSWERS, message: 'Fish & chips?\n100% sure' }));
    await expect(page.locator('[data-send]')).toHaveAttribute('formaction', /^mailto:post@testwerk.example\?/);
    // Stands in for the mail program.
    await page.evaluate(() => {
      navigation.onnavigate = (event) => {
        if (!event.destination.url.startsWith('mailto:')) return;
        window.opened = event.destination.url;
        event.preventDefault();
      };
    });
    await form.send();

    const draft = new URL(await page.evaluate(() => window.opened));
    expect(draft.pathname).toBe('post@testwerk.example');
    expect([...draft.searchParams.keys()]).toEqual(['subject', 'body']);
    expect(draft.searchParams.get('body')).toContain('Fish & chips?\r\n100% sure');
    await expect(page.locator('[data-unsent]')).toContainText('Nothing has been sent yet');
    await form.button('Copy text').click();
    await expect(page.getByText('Copied')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Service: Shopware shops');

    expect(await agent.call('get_inquiry_state')).toMatchObject({ phase: 'review', values: ANSWERS });
    expect(requests.filter((request) => request.startsWith('POST'))).toEqual([]);
  });
});

test.describe('a receiver on another origin', () => {
  test('takes the inquiry, with and without JavaScript', async ({ page, browser, form }) => {
    const [sitePort, receiverPort] = [await freePort(), await freePort()];
    const delivery = `delivery: { type: receiver, url: "http://127.0.0.1:${receiverPort}/api/inquiries" }\n`;
    await buildSite('remote', { 'site.yaml': (text) => text + delivery }, { SITE_URL: `http://127.0.0.1:${sitePort}` });
    const site = await serveHere({ outDir: distOf('remote'), env: { PORT: String(sitePort) } });
    const receiver = await serveHere({ outDir: distOf('remote'), env: { PORT: String(receiverPort) } });
    try {
      await page.goto(site.url + linkTo(ANSWERS));
      await form.send();
      await expect(form.reference).not.toBeEmpty();
      const { landing } = await sendWithoutJavaScript(browser, site.url);
      expect(landing).toContain(`${site.url}thank-you/`);
      expect([site.inquiries().length, receiver.inquiries().length]).toEqual([0, 2]);
    } finally {
      await Promise.all([site.stop(), receiver.stop()]);
    }
  });
});
