import type { Markup, Paragraph } from '../../../forums/report/markups.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import type { PublicNotice } from '../../../protocol/notice.ts';
import type { Table } from '../../../protocol/picture.ts';
import { listed } from '../../../protocol/wording.ts';
import { foldTable } from '../../../view/table.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, hostsOf } from '../../games/state/game.ts';
import { bookFor } from '../../games/state/setups.ts';
import { noticeParagraphs, passage } from '../../rendering/paragraphs.ts';
import { retold } from '../../rendering/retelling.ts';
import { amendBridge, bridgeOf, isChat, linkTo, placeOf } from '../state.ts';
import { keepBoard, postBoard, restBoard, settingsFor } from './board.ts';
import { enqueue, post } from './parcels.ts';
import { deadlineIn, formOf, howTo } from './wording.ts';

/** These stay on the site's record. A changed post is told of in a post of its own, which links to it. */
const BOOKKEEPING = ['edit', 'add-host', 'remove-host', 'changed-post'];

export async function postOpening(change: GameChange): Promise<void> {
  const { hosting, stage } = change.info;
  const how = howTo(placeOf(change));
  const hosts = listed(hostsOf(change.info).map(({ name }) => name));
  await post(change, (markup) => [
    [markup.bold(markup.escape(hosting.title))],
    [markup.escape(`A game of ${bookFor(change, undefined).name}, hosted by ${hosts}.`)],
    ...retold(hosting.description, markup),
    [markup.escape(stage === 'sign-ups' ? `${how.signUp} ${how.deal}` : 'It has moved here, and all its votes stand.')],
    [markup.link('The rules', linkTo(change, 'rules'))],
  ]);
  await restBoard(change);
}

/** What a forum's or chat's players need besides the notice itself. */
function adviceOn(notice: PublicNotice, game: Game): string[] {
  const place = placeOf(game);
  const how = howTo(place);
  if (notice.type === 'dealt')
    return [`Playing (${notice.players.length}): ${notice.players.map(({ name }) => name).join(', ')}`, how.confirm];
  if (notice.type === 'host-acted' && notice.action === 'call-for-replacement') return ['To offer, use /in here.'];
  if (notice.type !== 'phase-opened' || notice.counts.length === 0) return [];
  const forms = notice.moves.filter(({ kind }) => kind === 'vote').map((move) => formOf(move, 'YOUR NAME'));
  const inBold = notice.counts.some(({ ballot }) => ballot.needsBold) ? ', in bold' : '';
  return [isChat(place) ? how.vote : `${how.vote} Write ${listed(forms, 'or')}${inBold}.`];
}

async function postNotices(change: GameChange, notices: readonly PublicNotice[]): Promise<void> {
  const settings = await settingsFor(
    change,
    notices.flatMap((notice) => (notice.type === 'counted' ? notice.votes : [])),
  );
  const tables: Table[] = [change.before.play.table];
  for (const notice of notices) tables.push(foldTable(tables.at(-1) as Table, notice));
  const write = (markup: Markup): Paragraph[] =>
    notices.flatMap((notice, index) => {
      if (notice.type === 'host-acted' && BOOKKEEPING.includes(notice.action)) return [];
      const advice = adviceOn(notice, change).map((line) => [markup.escape(line)]);
      return [...noticeParagraphs(notice, settings(markup, tables[index] as Table)), ...advice];
    });
  const opens = notices.findLast((notice) => notice.type === 'phase-opened')?.phase.number;
  const hasLetters = opens !== undefined || notices.some(({ type }) => type === 'dealt');
  await post(change, write, { opens, buttons: hasLetters ? ['role'] : undefined });
  if (hasLetters) await restBoard(change);
}

/** The story of a win names every role. A game that is called off has no story. */
function postEnding(change: GameChange): Promise<void> {
  const { seats, ending } = change.play.table;
  const { roles } = bookFor(change, undefined);
  const cast = ending?.winner
    ? []
    : seats.map(({ name, role }) => `${name}: ${roles.find(({ id }) => id === role)?.name ?? role}`);
  return post(change, (markup) => [
    cast.map(markup.escape),
    [
      seats.length > 0
        ? `The game is over. ${markup.link('Read what really happened', linkTo(change, 'recap'))}.`
        : 'Sign-ups are closed.',
    ],
  ]);
}

async function setLock(change: GameChange, locked: boolean): Promise<void> {
  if (bridgeOf(change).locked === locked) return;
  amendBridge(change, { locked });
  await enqueue(change, { type: 'lock', locked });
}

function reminderOf(change: GameChange, markup: Markup): Paragraph[] {
  const { counts, phase } = change.play.table;
  const when = counts.length === 0 ? [[`The deadline is ${deadlineIn(change, markup)}.`]] : [];
  return [[markup.bold(markup.escape(`${phase?.label} ends soon.`))], ...when];
}

/** Posts all that a change made public. It rests on nothing else. */
export async function tellThread(change: GameChange): Promise<void> {
  const { info, before, events, play } = change;
  const notices = events.flatMap((event) => (event.type === 'table' ? [event.notice] : []));
  const isClosed = info.stage === 'playing' && !play.table.threadOpen;
  if (!isClosed) await setLock(change, false);
  if (notices.length > 0) await postNotices(change, notices);
  for (const { feed, post: said } of change.posts) {
    if (feed !== THREAD || said.kind !== 'announcement') continue;
    await post(change, (markup) => [...passage(`${said.author} announces:`, markup), ...retold(said.text, markup)]);
  }
  if (info.stage === 'over' && before.info.stage !== 'over') await postEnding(change);
  if (isClosed) await setLock(change, true);

  const { clock } = info;
  if (clock.halt === 'review' && before.info.clock.halt !== 'review') {
    await postBoard(change, (markup) =>
      passage(`${play.table.phase?.label} has closed. Its result is with the host.`, markup),
    );
  }
  const isReminded = before.info.clock.remindAt !== null && clock.remindAt === null && !clock.awaitsPosts;
  if (isReminded && (clock.deadline ?? 0) > change.now) await postBoard(change, (markup) => reminderOf(change, markup));
  if (isChat(placeOf(change)) && info.stage !== 'over') await keepBoard(change);
}
