import { createTransport } from 'nodemailer';
import { accountBy } from '../store/accounts.ts';
import type { OutboxRow } from '../store/notifications.ts';
import type { Context } from './context.ts';
import { makeLink } from './links.ts';
import type { Courier } from './outbox.ts';

const TIMEOUT_MS = 15_000;

/** The mail server has turned down this address or this message for good, as against our password or the moment. */
function isBounce(fault: unknown): boolean {
  const { responseCode = 0, command } = fault as { responseCode?: number; command?: string };
  return responseCode >= 550 && (command === 'RCPT TO' || command === 'DATA');
}

async function mail(context: Context, message: OutboxRow, text: (site: string) => Promise<string>): Promise<void> {
  const { mail, publicUrl } = context.settings;
  const account = await accountBy(context.store.db, 'id', message.account);
  if (!mail || !publicUrl || account?.email !== message.target) return;
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  try {
    await createTransport({ url: mail.smtpUrl, ...timeouts }).sendMail({
      from: mail.from,
      to: { name: '', address: message.target },
      subject: `[Deathpost] ${message.title}`,
      text: await text(publicUrl),
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (fault) {
    if (!isBounce(fault)) throw fault;
    context.log.fault('mail bounced', fault);
  }
}

export const newsByMail: Courier = {
  channel: 'email',
  atOnce: 3,
  send: (context, message) =>
    mail(context, message, async (site) => {
      return `${message.body}\n\n${site}${message.path}\n\n-- \nChoose which mail you get: ${site}/account\n`;
    }),
};

/** The link is made as the mail leaves, so that its token is never stored in the clear. */
export const recoveryByMail: Courier = {
  channel: 'recovery',
  atOnce: 1,
  send: (context, message) =>
    mail(context, message, async (site) => {
      const { path } = await makeLink(context, 'recovery', message.account);
      return `${message.body}\n\n${site}${path}\n`;
    }),
};
