import { type WebSocket, WebSocketServer } from 'ws';
import type { Wire } from './wire.ts';

const MESSAGE_CONTENT = 1 << 15;

type Session = { socket: WebSocket; intents: number; sequence: number };
type Rules = { wire: Wire; takes(token: string): boolean; hasIntent(): boolean; ready(): object };

/** Discord's gateway, as far as one shard of a bot meets it. It never resumes a session, so events are lost with one. */
export function startGateway({ wire, takes, hasIntent, ready }: Rules) {
  const sessions = new Set<Session>();
  const server = new WebSocketServer({ server: wire.server });
  const emit = (session: Session, t: string, d: unknown): void =>
    session.socket.send(JSON.stringify({ op: 0, t, d, s: ++session.sequence }));

  server.on('connection', (socket) => {
    const session = { socket, intents: 0, sequence: 0 };
    socket.on('close', () => sessions.delete(session));
    socket.on('message', (data) => {
      const { op, d } = JSON.parse(`${data}`);
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      else if (op === 6) socket.send(JSON.stringify({ op: 9, d: false }));
      else if (op !== 2) wire.breaches.push(`Gateway opcode ${op}`);
      else if (!takes(d.token)) socket.close(4004);
      else if (d.intents & MESSAGE_CONTENT && !hasIntent()) socket.close(4014);
      else {
        session.intents = d.intents;
        sessions.add(session);
        emit(session, 'READY', {
          ...ready(),
          v: 10,
          session_id: 'a',
          resume_gateway_url: wire.url.replace('http', 'ws'),
        });
      }
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  });

  return {
    isConnected: (): boolean => sessions.size > 0,
    dispatch(type: string, payload: (readsContent: boolean) => unknown): void {
      for (const session of sessions) emit(session, type, payload((session.intents & MESSAGE_CONTENT) !== 0));
    },
    close(): void {
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };
}
