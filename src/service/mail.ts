import { createTransport } from 'nodemailer';
import { type AccountRow, accountBy } from '../store/accounts.ts';
import type { OutboxRow } from '../store/notifications.ts';
import type { Context } from './context.ts';
import { makeLink } from './links.ts';
import type { Courier } from './outbox.ts';
import { plainLine, plainText } from './plain-text.ts';
import { siteName } from './site.ts';
import { unsubscribeToken } from './unsubscribe.ts';

const TIMEOUT_MS = 15_000;

/** The first that fits a fault's code and message. The message itself may hold an address, and is never logged. */
const CAUSES: [RegExp, string][] = [
  [/^EAUTH|^ENOAUTH/, 'The mail server refused the login. Check the user and password in --smtp-url.'],
  [
    /^E(ENVELOPE|MESSAGE)/,
    'The mail server refused the sender, the recipient or the message. Check --mail-from, and the login.',
  ],
  [/altnames/, "The mail server's certificate is for another name. Use that name in --smtp-url."],
  [/certificate has expired/, "The mail server's certificate has expired."],
  [/certificate/, "The mail server's certificate is not trusted. Name its issuer's file in NODE_EXTRA_CA_CERTS."],
  [
    /^ETLS|SSL routines/,
    'TLS with the mail server failed. Port 465 takes smtps://, and ports 25 and 587 take smtp://.',
  ],
  [/^E(DNS|SOCKET|CONNECTION|TIMEDOUT)/, 'The mail server did not answer. Check the host and port in --smtp-url.'],
];

type SmtpFault = { code?: string; message?: string; responseCode?: number; command?: string };
type Ending = { foot: string; headers?: Record<string, string | { prepared: true; value: string }> };

function causeOf(fault: unknown): string | undefined {
  const { code, message, responseCode } = fault as SmtpFault;
  const cause = CAUSES.find(([sign]) => sign.test(`${code} ${message}`))?.[1];
  return cause && responseCode ? `${cause} (SMTP ${responseCode})` : cause;
}

/** The mail server has turned down this address or this message for good, as against our password or the moment. */
function isBounce(fault: unknown): boolean {
  const { responseCode = 0, command } = fault as SmtpFault;
  return responseCode >= 550 && (command === 'RCPT TO' || command === 'DATA');
}

async function mail(
  context: Context,
  message: OutboxRow,
  end: (site: string, account: AccountRow) => Promise<Ending>,
): Promise<void> {
  const { mail, publicUrl } = context.settings;
  const account = await accountBy(context.store.db, 'id', message.account);
  if (!mail || !publicUrl || account?.email !== message.target) return;
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  const { foot, headers } = await end(publicUrl, account);
  const name = await siteName(context.store.db);
  try {
    await createTransport({ url: mail.smtpUrl, ...timeouts }).sendMail({
      from: mail.from.includes('<') ? mail.from : { name, address: mail.from },
      to: { name: '', address: message.target },
      subject: `[${name}] ${plainLine(message.title)}`,
      text: `${plainText(message.body)}\n\n${foot}\n`,
      headers: { 'Auto-Submitted': 'auto-generated', ...headers },
    });
  } catch (fault) {
    if (!isBounce(fault)) throw fault;
    context.log.fault('mail bounced', fault, { cause: causeOf(fault) ?? '' });
  }
}

export const newsByMail: Courier = {
  channel: 'email',
  atOnce: 3,
  causeOf,
  send: (context, message) =>
    mail(context, message, async (site, account) => {
      const stop = `${site}/unsubscribe?token=${await unsubscribeToken(context, account)}`;
      return {
        foot: `${site}${message.path}\n\n-- \nChoose which mail you get: ${site}/account\nStop it all: ${stop}`,
        // Left unfolded, since some relays break their own signature over a folded one.
        headers: {
          'List-Unsubscribe': { prepared: true, value: `<${stop}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        },
      };
    }),
};

/** The link is made as the mail leaves, so that its token is never stored in the clear. */
export function linkByMail(purpose: 'recovery' | 'confirmation'): Courier {
  return {
    channel: purpose,
    atOnce: 1,
    causeOf,
    send: (context, message) =>
      mail(context, message, async (site) => ({
        foot: site + (await makeLink(context, purpose, message.account)).path,
      })),
  };
}
