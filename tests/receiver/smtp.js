import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A real mail server on loopback. While `refuses(mail)` gives a reply code, it turns that mail down. */
export async function startSmtp({ port = 0, refuses = () => undefined, ...options } = {}) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const sender = envelope.mailFrom.address;
      simpleParser(stream).then((mail) => {
        const responseCode = refuses(mail);
        if (responseCode) return done(Object.assign(new Error(`Not from ${mail.replyTo.text}`), { responseCode }));
        mails.push({ ...mail, sender, recipients });
        done();
      }, done);
    },
    ...options,
  });
  // A receiver that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  return { mails, url: `smtp://127.0.0.1:${server.server.address().port}` };
}
