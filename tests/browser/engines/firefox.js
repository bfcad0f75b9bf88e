// Firefox through Puppeteer, which speaks WebDriver BiDi to it. Playwright drives only a patched build of its own.
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../../scripts/programs.ts';

/** Firefox calls home in more ways than it has switches. All but loopback goes to this proxy, which hangs up. */
async function startDeadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  const { address, port } = server.address();
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': address,
    'network.proxy.http_port': port,
    'network.proxy.ssl': address,
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
  };
  return { server, preferences };
}

async function launch() {
  const deadEnd = await startDeadEnd();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findOnPath('firefox-esr'),
    extraPrefsFirefox: { ...deadEnd.preferences, 'ui.prefersReducedMotion': 1 },
    timeout: 0,
  });
  browser.once('disconnected', () => deadEnd.server.close());
  return browser;
}

/** Starting it takes longer than a test, so the tests share it. Each has a server, and so an origin, of its own. */
let running;

export async function closeFirefox() {
  await (await running)?.close();
  running = undefined;
}

export async function withFirefox(size, use) {
  const page = await (await (running ??= launch())).newPage();
  try {
    await page.setViewport(size);
    await use({
      open: (url) => page.goto(url, { timeout: 0 }),
      evaluate: (script, ...args) => page.evaluate(script, ...args),
      type: (text) => page.keyboard.type(text),
      click: ({ x, y }) => page.mouse.click(x, y),
      async drag(from, to) {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y);
        await page.mouse.up();
      },
      screenshot: async () => Buffer.from(await page.screenshot()),
    });
  } finally {
    await page.close();
  }
}
