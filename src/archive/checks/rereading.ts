import { REVISION } from '../../engine/revision.ts';
import { rosterOf, type State } from '../../engine/state.ts';
import type { Channel, Declaration, Phrase } from '../../protocol/declaration.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { fill } from '../../protocol/wording.ts';
import { readDeclarations } from '../../reader/declarations.ts';
import { quoted } from '../difference.ts';

/** What the journal says of a post: whose it is, and what it declared. */
export type Heard = { seat: SeatId; channel: Channel; declarations: readonly Declaration[] };

/** What may hide a later line from a reader: a tag left open, a Markdown quote, code, a spoiler or a strike. */
const HIDING = /[[<>`~|]/;
const CLOSED_TAG = /\[(\w+)[^[\]]*\][^[]*\[\/\1\]/g;

/**
 * How today's reader differs from the journal over a post, if it does. In a game of an earlier revision, that is a
 * fault only where no reader could have made the journal's reading.
 */
export function otherReading(
  text: string,
  heard: Heard,
  state: State,
  grammar: readonly Phrase[],
): { text: string; gist: string; isFault: boolean } | null {
  const { seat, channel, declarations } = heard;
  const players = rosterOf(state);
  const read = (words: string): Declaration[] => readDeclarations(words, { grammar, players, author: seat, channel });
  const found = read(text);
  if (agree(declarations, found)) return null;
  const inWords = (list: readonly Declaration[]): string =>
    list.map(({ act, choice }) => `${act ?? 'order'}: ${players[Number(choice)]?.name ?? choice}`).join(', ') ||
    'nothing';
  const isInvented = ({ said, choice }: Declaration): boolean =>
    !isWrittenIn(text, said) ||
    found.some((now) => now.said === said && [now.choice, choice].every(isSeat) && now.choice !== choice);
  return {
    text: `reads as ${quoted(inWords(found))}, but the journal has ${quoted(inWords(declarations))}.`,
    gist: `${gistOf(found, declarations, state)}, but ${gistOf(declarations, found, state, 'the game counted')}`,
    isFault:
      state.revision >= REVISION ||
      declarations.some(isInvented) ||
      found.some((vote) => isPlainlyMissed(text, vote, heard, state)),
  };
}

/** The first of some declarations that the others lack. */
function gistOf(
  some: readonly Declaration[],
  others: readonly Declaration[],
  { seats, counts }: State,
  verb = 'holds',
): string {
  const isShared = ({ act, choice }: Declaration): boolean =>
    others.some((other) => other.act === act && other.choice === choice);
  const odd = some.find((declaration) => !isShared(declaration));
  if (!odd) return `${verb} ${some.length > 0 ? 'its votes or orders another way' : 'no vote or order'}`;
  const { act, choice } = odd;
  if (choice === 'withdraw') return `${verb} an unvote`;
  const whom = typeof choice === 'number' ? seats[choice]?.name : choice === 'nobody' ? choice : 'an unclear name';
  return `${verb} ${counts.some(({ ballot }) => ballot.id === act) ? 'a vote for' : 'an order on'} ${whom}`;
}

const isSeat = (choice: Declaration['choice']): boolean => typeof choice === 'number';

/** A later reader may make out a name that once was unclear. That counted for nothing then, and its author was told. */
function agree(recorded: readonly Declaration[], found: readonly Declaration[]): boolean {
  const wereUnclear = new Set(
    recorded.filter(({ choice, said }) => choice === 'unclear' && said).map(({ said }) => said),
  );
  const gist = (list: readonly Declaration[]): string =>
    list
      .filter(({ choice, said }) => choice !== 'unclear' && !wereUnclear.has(said))
      .map(({ act, choice, second, bold, doubt }) => `${act} ${choice} ${second} ${bold} ${doubt}`)
      .join();
  return gist(recorded) === gist(found);
}

/** Markup may stand between any two of the words, or inside one. A vote tag stands for its word. */
function isWrittenIn(text: string, said: string): boolean {
  const folded = (words: string): string => words.normalize('NFKC').toLowerCase();
  const letters = (words: string): string => words.replace(/[^\p{L}\p{N}]/gu, '');
  const written = letters(`${folded(text)}${folded(text).replace(/\[[^[\]]*\]/g, '')}`);
  return folded(said)
    .split(/[^\p{L}\p{N}]+/u)
    .every((word) => written.includes(word) || /^(?:un)?vote$/.test(word));
}

/** A vote as the button writes it, on a line of its own that nothing hides: every reader has counted that. */
function isPlainlyMissed(text: string, { act, choice }: Declaration, heard: Heard, { counts, seats }: State): boolean {
  const ballot = counts.find((count) => count.ballot.id === act)?.ballot;
  if (!ballot || typeof choice !== 'number') return false;
  if (heard.declarations.some((recorded) => recorded.act === act && recorded.choice === choice)) return false;
  const vote = fill(ballot.words.vote, { author: seats[heard.seat]?.name ?? '', target: seats[choice]?.name ?? '' });
  const lines = text.split('\n');
  return lines.includes(vote) && !HIDING.test(lines.slice(0, lines.indexOf(vote)).join(' ').replace(CLOSED_TAG, ''));
}
