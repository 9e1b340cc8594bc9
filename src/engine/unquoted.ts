import type { Command } from '../protocol/command.ts';
import type { Addressed } from '../protocol/notice.ts';

// The journal's hashes fix what it holds for good, and a host or a moderator may remove a post or a private message.
// So it keeps what each declared, and never its words.

export function unquotedCommand(command: Command): Command {
  if (command.type !== 'say') return command;
  return { ...command, declarations: command.declarations.map((declaration) => ({ ...declaration, said: '' })) };
}

export function unquotedNotice<Notice extends Addressed['notice']>(notice: Notice): Notice {
  if (notice.type !== 'receipt') return notice;
  return { ...notice, receipt: { ...notice.receipt, said: '' } };
}
