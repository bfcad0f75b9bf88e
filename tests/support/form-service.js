// A local stand-in for a form service. The page's requests to the service are handed to it, and never leave the machine.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** `answer({ fields, isJson, wantsJson })` returns `[status, body]`; an object is sent as JSON, a string as HTML. */
export async function standIn(context, address, answer) {
  const service = { received: [], answer };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const isJson = request.headers['content-type'] === 'application/json';
    const fields = isJson ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body));
    const post = { fields, isJson, wantsJson: request.headers.accept === 'application/json' };
    const [status, reply] = service.answer(post);
    service.received.push(post);
    const isPage = typeof reply === 'string';
    response.writeHead(status, {
      'Content-Type': isPage ? 'text/html' : 'application/json',
      'Access-Control-Allow-Origin': '*',
    });
    response.end(isPage ? reply : JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  await context.route(address, async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    await route.fulfill({ response: await route.fetch({ url: `http://127.0.0.1:${server.address().port}/` }) });
  });
  return service;
}
