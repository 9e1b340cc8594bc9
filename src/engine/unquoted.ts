import type { Command } from '../protocol/command.ts';
import type { Addressed } from '../protocol/notice.ts';

// The journal's hashes fix what it holds for good, and a host may remove a post from the thread.
// So it keeps what such a post declared, and never its words.

export function unquotedCommand(command: Command): Command {
  if (command.type !== 'say' || command.channel !== 'thread') return command;
  return { ...command, declarations: command.declarations.map((declaration) => ({ ...declaration, said: '' })) };
}

export function unquotedNotice<Notice extends Addressed['notice']>(notice: Notice): Notice {
  if (notice.type !== 'receipt' || notice.receipt.channel !== 'thread') return notice;
  return { ...notice, receipt: { ...notice.receipt, said: '' } };
}
