import { MINUTE } from '../../src/service/context.ts';
import { DOT, upload } from '../support/images.ts';
import type { Person } from '../support/server.ts';
import type { Twin } from './twin.ts';
import { ask } from './wire.ts';

/** It would show if a mention reached outside its room, or a search inside it. */
const whisper = (mark: number): string => `Hush ${mark}, @Hope @Pat @Dan @Rex @Bea @Rita @Sam`;

/** By game, the last image that was sent to the host in private. The witnesses ask for it as if they had its id. */
export const secretImages = new Map<string, string>();

/** What stays secret even after the game. */
async function keepToOneself(twin: Twin, person: Person, seat: number, phase: number): Promise<void> {
  const { game, people, plot } = twin;
  const text = whisper(twin.side);
  const image = await upload(game, person, DOT);
  secretImages.set(game.id, image.id);
  await game.post(person, `${text} ${image.address}`, { feed: `host-${seat}`, phase });
  await game.post(plot.sighted ? people.Sid : people.Bea, text, { feed: `host-${seat}`, phase });
  await person.call('PUT /games/:game/notes/:seat', { params: { game: game.id, seat: '5' }, body: { text } });
  const params = { game: game.id, feed: 'thread' };
  await person.call('PUT /games/:game/feeds/:feed/bookmark', { params, body: { read: 2 } });
  await person.call('POST /notifications/read');
  await ask(person, 'GET /games/:game/events', game.address);
}

async function scheme(twin: Twin, person: Person, orders: string): Promise<void> {
  const { game, variant } = twin;
  const { hand, table } = await game.view(person);
  const [text, phase] = [whisper(variant), table.phase.number];
  if (hand.voice !== 'living') {
    await person.call('POST /games/:game/graveyard', { ...game.address, body: { spoiled: variant === 0 } });
    await game.post(person, text, { feed: 'graveyard', phase });
    return;
  }
  if (orders) await game.post(person, `${text}\n${orders}`, { feed: `pm-${hand.seat}`, phase });
  const isListening = (seat) => !table.seats[seat].death && !twin.others().includes(twin.people[twin.seated[seat]]);
  for (const { id, members, closed } of hand.rooms) {
    if (!closed && !members.some(isListening)) await game.post(person, text, { feed: `room-${id}`, phase });
  }
}

/** Those who are not witnesses do all that can be done in secret: all of them in one twin, and a few in the other. */
export async function whisperAbout(twin: Twin, orders: (name: string) => string = () => ''): Promise<void> {
  await twin.server.advance(MINUTE);
  const phase = await twin.game.phase();
  for (const person of twin.others()) {
    const { name } = person.account;
    const seat = twin.seated.indexOf(name);
    if (twin.side === 0 ? seat % 2 === 1 : seat === 6) await keepToOneself(twin, person, seat, phase);
    if (twin.variant === 0 || twin.random.below(3) === 0) await scheme(twin, person, orders(name));
  }
  await twin.server.advance(MINUTE);
}
