// WebKit's driver has no log, and Firefox's leaves out CSP violations. So a proxy adds a script that keeps one.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';

const SCRIPT = '/record-errors.js';

/** Runs in the page, before its own scripts. The record outlasts a change of page. */
function recordErrors() {
  const record = (error) => (sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors), error]));
  sessionStorage.errors ??= '[]';
  const onError = ({ message, target }) => {
    // Firefox reports an error for a module that it has already. A module that is really missing fails its import too.
    if (target.rel !== 'modulepreload') record(message ?? `Not loaded: ${target.outerHTML}`);
  };
  addEventListener('error', onError, { capture: true });
  addEventListener('unhandledrejection', ({ reason }) => record(String(reason)));
  addEventListener('securitypolicyviolation', (event) =>
    record(`CSP: ${event.effectiveDirective} ${event.blockedURI}`),
  );
  console.error = (...words) => record(words.join(' '));
}

export const recordedErrors = (driver) => driver.evaluate(() => JSON.parse(sessionStorage.errors));

/** Serves `target` with its own headers, and with that script in every page. */
export async function startRecordingProxy(target) {
  const proxy = createServer((incoming, outgoing) => {
    if (incoming.url === SCRIPT) {
      return outgoing.writeHead(200, { 'Content-Type': 'text/javascript' }).end(`(${recordErrors})()`);
    }
    const options = { method: incoming.method, headers: { ...incoming.headers, 'accept-encoding': 'identity' } };
    const forwarded = request(new URL(incoming.url, target), options, async (response) => {
      const { statusCode, headers } = response;
      if (!headers['content-type']?.startsWith('text/html'))
        return response.pipe(outgoing.writeHead(statusCode, headers));
      delete headers['content-length'];
      const html = await text(response);
      outgoing.writeHead(statusCode, headers).end(html.replace('<head>', `<head><script src="${SCRIPT}"></script>`));
    });
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${proxy.address().port}/`, stop: () => proxy.close().closeAllConnections() };
}
