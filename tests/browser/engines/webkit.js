// WebKitGTK through Selenium. It has no headless mode, so it gets a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder, Key } from 'selenium-webdriver';
import { freePort } from '../../../scripts/programs.ts';

/** Starts a program that ends with `stack`. Resolves to a function that returns all it has printed. */
async function start(stack, program, args, env) {
  const child = spawn(program, args, { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  stack.defer(() => (child.kill(), exited));
  return () => output;
}

/** With no window manager the keyboard belongs to the window under the pointer, so the window has to fill the screen. */
async function startDisplay(stack, { width, height }) {
  const output = await start(stack, 'Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    `${width}x${height}x24`,
    '-nolisten',
    'tcp',
  ]);
  await expect.poll(output, { timeout: 0 }).toMatch(/^\d+\n/m);
  return `:${/^\d+$/m.exec(output())}`;
}

function makeHome(stack) {
  const home = mkdtempSync(join(tmpdir(), 'webkit-'));
  stack.defer(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const gtk = join(home, '.config/gtk-3.0');
  mkdirSync(gtk, { recursive: true });
  // WebKitGTK takes `prefers-reduced-motion` from here.
  writeFileSync(join(gtk, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  // The toolbar would keep the window wider than a phone.
  writeFileSync(join(gtk, 'gtk.css'), 'button, entry { min-width: 0; padding: 0 }');
  return home;
}

export async function withWebKit(size, use) {
  await using stack = new AsyncDisposableStack();
  const env = {
    PATH: process.env.PATH,
    HOME: makeHome(stack),
    DISPLAY: await startDisplay(stack, size),
    NO_AT_BRIDGE: '1',
  };
  const port = await freePort();
  await start(stack, 'WebKitWebDriver', [`--port=${port}`], env);
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();

  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  stack.defer(() => driver.quit());
  await driver.manage().window().setRect(size);

  const at = (point) => ({ ...point, duration: 0 });
  await use({
    open: (url) => driver.get(url),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    type: (text) => driver.actions().sendKeys(text.replaceAll('\n', Key.RETURN)).perform(),
    click: (point) => driver.actions().move(at(point)).press().release().perform(),
    drag: (from, to) => driver.actions().move(at(from)).press().move(at(to)).release().perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
  });
}
