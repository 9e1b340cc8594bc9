import type { ServerResponse } from 'node:http';
import type { GameEvent } from '../../protocol/api/posts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Context } from '../../service/context.ts';
import { followGame } from '../../service/games/state/live.ts';
import { visitGame } from '../../service/games/state/loading.ts';
import type { Call } from '../requests/handler.ts';

/** Proxies close a connection that has been silent for a minute or so. */
const KEEP_ALIVE_MS = 25_000;
/** A reader this far behind is dropped. It catches up by fetching when it connects again. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const KEEP_ALIVE = Buffer.from(':\n\n');
const LINE_END = Buffer.from('\r\n');
const REFRESH: GameEvent = { type: 'refresh' };

/** One server's streams, by account or address. */
const audiences = new WeakMap<Context, Map<string, Set<ServerResponse>>>();
/** An event is put into words once, however many get it. */
const frames = new WeakMap<GameEvent, Buffer>();

function frameOf(event: GameEvent): Buffer {
  const frame = frames.get(event) ?? Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
  frames.set(event, frame);
  return frame;
}

/** A chunk is put together here, as `write` would make four writes of it, for each player at each vote. */
function send(stream: ServerResponse, parts: readonly Buffer[]): void {
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  if (size === 0 || stream.writableEnded) return;
  if (stream.writableLength > MOST_UNSENT_BYTES) stream.destroy();
  else if (!stream.chunkedEncoding || !stream.socket?.writable) stream.write(Buffer.concat(parts));
  else stream.socket.write(Buffer.concat([Buffer.from(`${size.toString(16)}\r\n`), ...parts, LINE_END]));
}

export async function streamGame(call: Call<'GET /games/:game/events'>): Promise<undefined> {
  const { context, account, params, query, visit } = call;
  await visitGame(context, params.game, { account, invitation: query.invitation });

  const audience = audiences.get(context) ?? new Map<string, Set<ServerResponse>>();
  audiences.set(context, audience);
  const { streamsPerAccount, streamsPerAddress } = context.settings.limits;
  const [reader, most] = account ? [account.id, streamsPerAccount] : [visit.address, streamsPerAddress];
  const own = audience.get(reader) ?? new Set();
  if (own.size >= most) throw new Refusal('too-many', `You have ${most} live connections open. Close some tabs.`);

  const stream = visit.openStream();
  if (stream.destroyed) return;
  audience.set(reader, own.add(stream));
  const keepAlive = setInterval(send, KEEP_ALIVE_MS, stream, [KEEP_ALIVE]);
  const stopFollowing = followGame(context, params.game, account?.id ?? null, {
    receive: (events) => send(stream, events.map(frameOf)),
    dismiss: () => stream.destroy(),
  });
  stream.on('close', () => {
    stopFollowing();
    clearInterval(keepAlive);
    own.delete(stream);
    if (own.size === 0) audience.delete(reader);
  });
  send(stream, [frameOf(REFRESH)]);
}
