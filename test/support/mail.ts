import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { updateAccount } from '../../src/store/accounts.ts';
import type { Client } from './client.ts';
import type { TestServer } from './server.ts';

/** `headers` are unfolded, a line each. `body` is decoded. */
type Letter = { recipients: string[]; headers: string[]; body: string };

export type Mailbox = {
  /** For `startTestServer`. */
  settings: { mail: { smtpUrl: string; from: string }; publicUrl: string };
  letters: Letter[];
  /** While set, every recipient is turned down with this SMTP code. */
  refusal: number | null;
  /** Nothing listens on the port while `meanwhile` runs. */
  whileDead(meanwhile: () => unknown): Promise<void>;
  close(): Promise<void>;
};

function readLetter(recipients: string[], raw: string): Letter {
  const [head = '', ...rest] = raw.split('\r\n\r\n');
  const encoded = rest.join('\r\n\r\n');
  const headers = head.replace(/\r\n[ \t]+/g, ' ').split('\r\n');
  const encoding = /^Content-Transfer-Encoding: (\S+)/im.exec(head)?.[1];
  let body = encoded;
  if (encoding === 'base64') body = Buffer.from(encoded, 'base64').toString();
  if (encoding === 'quoted-printable') {
    body = decodeURIComponent(encoded.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%'));
  }
  return { recipients, headers, body: body.replaceAll('\r\n', '\n') };
}

/** Gives someone an address that needs no confirming, as an older release stored it. */
export async function storeAddress(server: TestServer, client: Client, email: string): Promise<void> {
  const { account } = await client.call('GET /session');
  await server.service.store.write((tx) => updateAccount(tx.db, account.id, { email }));
}

/** A real SMTP server on loopback, which asks for a password. Given a certificate, it takes that only over TLS. */
export async function startMailbox(tls?: Pick<SMTPServerOptions, 'cert' | 'key' | 'secure'>): Promise<Mailbox> {
  async function listen(port: number): Promise<SMTPServer> {
    const started = new SMTPServer({
      ...(tls ?? { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
      disableReverseLookup: true,
      onAuth: ({ username, password }, _, answer) =>
        password === 'p@ss' ? answer(null, { user: username }) : answer(new Error('Wrong password')),
      onRcptTo: (_address, _session, answer) =>
        answer(mailbox.refusal ? Object.assign(new Error('No'), { responseCode: mailbox.refusal }) : null),
      async onData(stream, { envelope }, answer) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        mailbox.letters.push(readLetter(recipients, await text(stream)));
        answer();
      },
    });
    // A client that distrusts the certificate hangs up in the handshake.
    if (tls) started.on('error', () => {});
    await new Promise<void>((ready) => started.listen(port, '127.0.0.1', ready));
    return started;
  }

  let server = await listen(0);
  const { port } = server.server.address() as AddressInfo;
  const mailbox: Mailbox = {
    settings: {
      mail: {
        smtpUrl: `${tls?.secure ? 'smtps' : 'smtp'}://organizer:p%40ss@127.0.0.1:${port}`,
        from: 'organizer@deathpost.invalid',
      },
      publicUrl: 'https://deathpost.invalid',
    },
    letters: [],
    refusal: null,
    async whileDead(meanwhile) {
      await mailbox.close();
      try {
        await meanwhile();
      } finally {
        server = await listen(port);
      }
    },
    close: () => new Promise((closed) => server.close(closed)),
  };
  return mailbox;
}
