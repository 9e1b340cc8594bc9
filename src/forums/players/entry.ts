import { saysDead } from './wording.ts';

/** One seat as a line of the list gives it. */
export type Entry = {
  /** The seat's occupants, the present one first. */
  names: string[];
  nicknames: string[];
  out: boolean;
  /** The line calls them the host. */
  host?: true;
};

const HOST = /^(?:the |co-?|backup |game )?(?:host|mod|moderator|gm|narrator|organi[sz]er)$/i;
const DEATH_SIGN = /[†✝☠💀⚰❌🪦]\uFE0F?/gu;
const DEATH_AFTER_NAME =
  /(?:\s[-–—|]|[,:;])?\s(?:(?:dead|died|lynched|eliminated|killed)\s+(?:on\s+)?(?:day|night|[dn]) ?\d.*|is dead)$/i;
const BRACKETED = /(?<=\s)(?:\(([^()]*)\)|\[([^[\]]*)\])/g;
const BEFORE_NOTE = /\s[-–—|]\s|[:,;]\s|\t/;
const WHEN_OR_TICK = / (?:(?:on|in|from|as of) (?:day|night|[dn]) ?\d+|[✅✔✓☑]\uFE0F?)$/iu;
const STRUCK = /~~(.+?)~~/g;
const NICKNAMES = /(?:^|\s)(?:a\.?k\.?a\.?|alias|nicknames?):?\s|\s=\s/i;
const THEN_NEWER = /(?:^|\s)(?:replaced (?:out )?(?:by|with)|subbed (?:out )?by):?\s|\s*(?:-+>|=>|→)\s*/i;
const THEN_OLDER =
  /(?:^|\s)(?:(?:who )?replac(?:ing|es|ed)(?: in for)?|replacement for|(?:sub(?:bed|bing)?(?: in)?|in) for|rep\.|formerly):?\s/i;

/** Reads "Ann", "Ann (lynched day 1)", "Bea replacing Ann", "~~Ann~~ Bea", "Ann aka Annie". */
export function readEntry(line: string): Entry | undefined {
  const unsigned = line.replace(DEATH_SIGN, '').trim();
  const notes = [...unsigned.matchAll(BRACKETED)].map(([, round, square]) => round ?? square ?? '');
  const [listed = '', ...nicknames] = unsigned.replace(BRACKETED, '').split(NICKNAMES);
  const [head = '', ...remarks] = listed.replace(DEATH_AFTER_NAME, ', dead').split(BEFORE_NOTE);
  const struck = [...head.matchAll(STRUCK)].map(([, name = '']) => name);
  const standing = occupants(head.replace(STRUCK, ' '));
  const entry: Entry = {
    names: [...standing, ...struck.reverse().flatMap(occupants)],
    nicknames: nicknames.flatMap(namesIn),
    out: unsigned !== line.trim() || standing.length === 0,
  };
  for (const note of [...notes, ...remarks]) applyNote(entry, note);
  return entry.names.length > 0 ? entry : undefined;
}

/** Whether a piece of a comma-separated line is a remark on the name before it, and not a name. */
export function isRemark(piece: string): boolean {
  return /^(?:(?:dead|alive|living|out)$|(?:died|lynched|eliminated|killed|replacing|replaced|replaces|aka)\b)/i.test(
    piece,
  );
}

export function tellsOfDeath(remark: string): boolean {
  return saysDead(remark) || remark.search(DEATH_SIGN) >= 0;
}

function applyNote(entry: Entry, note: string): void {
  const [, nicknames] = note.split(NICKNAMES);
  if (nicknames) {
    entry.nicknames.push(...namesIn(nicknames));
    return;
  }
  for (const remark of note.split(/[,;]/).map((part) => part.trim())) {
    if (/^(?:replaced|subbed) (?:out|in)$/i.test(remark)) continue;
    if (THEN_NEWER.test(remark)) {
      entry.names.unshift(...occupants(remark));
      entry.out = false;
    } else if (THEN_OLDER.test(remark)) entry.names.push(...occupants(remark));
    else if (HOST.test(remark)) entry.host = true;
    else if (tellsOfDeath(remark)) entry.out = true;
  }
}

function occupants(words: string): string[] {
  return words
    .split(THEN_NEWER)
    .reverse()
    .flatMap((part) => part.split(THEN_OLDER))
    .map(bareName)
    .filter(Boolean);
}

export function namesIn(words: string): string[] {
  return words.split(/[,;/]/).map(bareName).filter(Boolean);
}

function bareName(words: string): string {
  return words
    .replaceAll('~~', '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(WHEN_OR_TICK, '')
    .replace(/^["“](.*)["”]$|^\*(.+)\*$|^`(.+)`$/, '$1$2$3')
    .replace(/^@(?=\S)/, '');
}
