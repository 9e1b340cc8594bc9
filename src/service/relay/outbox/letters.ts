import { requirePlay } from '../../../engine/decide.ts';
import { rosterOf } from '../../../engine/state.ts';
import type { Account } from '../../../protocol/api/accounts.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import type { Format } from '../../../protocol/api/relay.ts';
import { pmFeed } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { readSaying } from '../../../reader/saying.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import { type Context, MINUTE } from '../../context.ts';
import { refuseExcess } from '../../games/posts/speech.ts';
import type { GameChange } from '../../games/state/change.ts';
import { noteDeaths } from '../../games/state/ending.ts';
import type { Member } from '../../games/state/game.ts';
import { entryOf } from '../../games/state/journal.ts';
import { readGame } from '../../games/state/loading.ts';
import { storable } from '../../storable.ts';
import { type Act, amendRelay, relayOf, requireRelayHost, requireSight } from '../hosting.ts';
import { journalOf } from '../journal.ts';
import { renderLetter } from '../rendering.ts';

type Letters = Checked<'GET /games/:game/relay/letters', 'response'>;

/** One letter for all that a step told a seat. Those from before a redeal are void, and left out. */
export async function readLetters(context: Context, account: Account, id: string, format: Format): Promise<Letters> {
  const game = await readGame(context, id);
  requireSight(requireRelayHost(game, account));
  const sent = new Map(relayOf(game).sent);
  let letters: Letters = [];
  for await (const row of journalOf(context.store.db, game)) {
    const { command, notices } = entryOf(row);
    if (command.type === 'deal') letters = [];
    for (const [seat, { name }] of game.play.table.seats.entries()) {
      const told = notices.flatMap((each) => (typeof each.to === 'number' && each.to === seat ? each.notice : []));
      const letter = told.length > 0 && renderLetter(told, format);
      if (letter) letters.push({ seat, number: row.number, ...letter, sent: row.number <= (sent.get(name) ?? 0) });
    }
  }
  return letters;
}

/** Only sighted hosts are woken, since a letter's timing can tell of a role. */
export function markSent(change: GameChange, host: Member, { name, number }: Act<'mark-sent'>): void {
  requireSight(host);
  if (!change.play.table.seats.some((seat) => seat.name === name)) {
    throw new Refusal('not-found', `Nobody named "${name}" plays in this game. Check the spelling.`);
  }
  const sent = new Map(relayOf(change).sent);
  sent.set(name, Math.max(sent.get(name) ?? 0, Math.min(number, change.play.entries)));
  const sighted = change.info.members.filter((member) => member.host === 'sighted').map(({ account }) => account);
  amendRelay(change, { sent: [...sent] }, sighted);
}

function timeSent(change: GameChange, sent: string | undefined): number {
  const { opened, closed } = relayOf(change).window;
  const { label } = change.play.state.phase;
  if (sent === undefined) return closed ?? change.now;
  const time = Date.parse(sent);
  if (time > change.now) throw new Refusal('invalid', 'That time is in the future. Check it, and its time zone.');
  if (time >= (closed ?? Infinity))
    throw new Refusal('too-late', `That PM was sent after ${label} closed, so it does not count.`);
  // A forum may show no seconds.
  if (time < opened - (opened % MINUTE)) {
    throw new Refusal('invalid', `That PM was sent before ${label} opened, so it does not count.`);
  }
  return time;
}

/** A PM that a player sent to the host on the forum. The organizer's answer joins the letters. */
export function enterPm(change: GameChange, host: Member, { phase, seat, sent, text: typed }: Act<'enter-pm'>): void {
  requireSight(host);
  requirePlay(change.play.state, phase);
  const { state } = change.play;
  const author = state.seats[seat]?.name;
  if (author === undefined) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  const writtenAt = timeSent(change, sent);
  const text = storable(typed);
  const players = rosterOf(state);
  const { grammar, book } = rulesetFor(state.setup);
  const saying = readSaying(
    text,
    { ...relayOf(change).voteSettings, grammar, players, author: seat, channel: 'pm' },
    { phase, post: null, writtenAt },
  );
  const { declarations } = saying;
  const isRuledByHost = book.roles.some((role) => role.id === state.seats[seat]?.role && role.isRuledByHost);
  if (declarations.length === 0 && !isRuledByHost) {
    throw new Refusal('invalid', "No vote or order was found in that PM. Paste its words alone, in the book's form.");
  }
  refuseExcess(declarations);
  const isVote = declarations.some(({ act }) => state.counts.some(({ ballot }) => ballot.id === act));
  const byPm = state.secretVotes.find(({ voter }) => voter === seat)?.writtenAt ?? 0;
  if (isVote && writtenAt < Math.max(byPm, relayOf(change).window.voted[seat] ?? 0)) {
    throw new Refusal('conflict', `${author} has voted again since that PM, and the later act stands.`);
  }
  change.addPost(pmFeed(seat), { kind: 'post', author, seat, text, notice: null });
  change.run(saying);
  change.run({
    type: 'note',
    to: 'backstage',
    action: 'enter-pm',
    text: `The host carried in a PM from ${author}.`,
    reason: '',
  });
  noteDeaths(change);
}
