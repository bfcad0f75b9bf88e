// Where inquiries are delivered to: a mail server and a webhook.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

/** A real mail server on loopback. While `refuses(mail)` or `refusesTo(address)` gives a reply code, it says no. */
export async function startSmtp({ refuses = () => undefined, refusesTo = () => undefined, ...options } = {}) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onRcptTo({ address }, _, done) {
      const responseCode = refusesTo(address);
      done(responseCode ? Object.assign(new Error('Not now'), { responseCode }) : null);
    },
    onData(stream, { envelope, hostNameAppearsAs: greeting }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const sender = envelope.mailFrom.address;
      simpleParser(stream).then((mail) => {
        const responseCode = refuses(mail);
        if (responseCode) return done(Object.assign(new Error(`Not from ${mail.replyTo?.text}`), { responseCode }));
        mails.push({ ...mail, sender, recipients, greeting });
        done();
      }, done);
    },
    ...options,
  });
  // A receiver that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  return { mails, url: `smtp://127.0.0.1:${server.server.address().port}` };
}

const WEBHOOK_SECRET = `whsec_${Buffer.from('a secret of twenty-four bytes').toString('base64')}`;

/** Takes webhooks whose signature holds, and keeps the others as `strangers`. `answer` may reply in its own way, and then returns true. */
export async function startWebhook(answer = () => false) {
  const [attempts, posts, strangers] = [[], [], []];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = await text(request).catch(() => '');
    try {
      const post = { url, headers, ...new Webhook(WEBHOOK_SECRET).verify(body, headers) };
      attempts.push(post);
      if (answer(response, post)) return;
      posts.push(post);
      response.writeHead(204).end();
    } catch {
      strangers.push({ body, headers });
      response.writeHead(401).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    attempts,
    posts,
    strangers,
    env: { WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/hook`, WEBHOOK_SECRET },
  };
}
