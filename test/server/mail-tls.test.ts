import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { makeCertificate } from '../support/certificate.ts';
import { Client } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { startMailbox } from '../support/mail.ts';
import { PASSWORD, startTestServer } from '../support/server.ts';

const TRUSTING = '?tls.rejectUnauthorized=false';

async function mailServer(secure: boolean) {
  const folder = await mkdtemp(join(tmpdir(), 'deathpost-'));
  const { cert, key } = makeCertificate(folder);
  const mailbox = await startMailbox({ secure, cert: await readFile(cert), key: await readFile(key) });
  onTestFinished(async () => {
    await mailbox.close();
    await rm(folder, { recursive: true });
  });
  return { mailbox, folder, cert, url: mailbox.settings.mail.smtpUrl };
}

const giveAddress = (client: Client) =>
  client.call('PUT /account/email', { body: { email: 'ann@players.invalid', password: PASSWORD } });

it.each([
  ['STARTTLS', false],
  ['TLS', true],
])('logs why mail over %s fails, and sends it once that is put right', async (_, secure) => {
  const { mailbox, url } = await mailServer(secure);
  const server = await startTestServer({ settings: mailbox.settings, quiet: true });
  onTestFinished(() => server.close());
  await giveAddress(await server.register('Ann'));
  async function tryWith(smtpUrl: string) {
    server.service.settings.mail.smtpUrl = smtpUrl;
    await server.advance(3_600_000);
    return server.log.at(-1);
  }
  expect(await tryWith(url)).toContain('certificate is not trusted');
  expect(await tryWith(url.replace('p%40ss', 'guess') + TRUSTING)).toMatch(/refused the login.*535/);
  if (!secure) expect(await tryWith(url.replace('smtp:', 'smtps:'))).toContain('Port 465');
  await mailbox.whileDead(async () => expect(await tryWith(url)).toContain('did not answer'));
  expect(mailbox.letters).toEqual([]);
  await tryWith(url + TRUSTING);
  expect(mailbox.letters).toHaveLength(1);
  expect(server.log.join()).not.toMatch(/ann@|p@ss|p%40ss|guess/);
});

it('trusts the certificate that NODE_EXTRA_CA_CERTS names', async () => {
  const { mailbox, folder, cert, url } = await mailServer(false);
  const flags = ['--data', folder, '--smtp-url', `${url}?requireTLS=true`, '--public-url', 'http://deathpost.invalid'];
  const server = await serve(flags, { env: { NODE_EXTRA_CA_CERTS: cert } });
  onTestFinished(() => void server.process.kill('SIGKILL'));
  const ann = new Client(server.url);
  await ann.call('POST /accounts', { body: { name: 'Ann', password: PASSWORD } });
  await giveAddress(ann);
  await expect.poll(() => mailbox.letters, { timeout: 30_000 }).toHaveLength(1);
}, 60_000);
