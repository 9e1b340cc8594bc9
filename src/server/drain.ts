import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { House } from './requests/visit.ts';

const DRAIN_MS = 10_000;
const SWEEP_MS = 20;

/** To be called before the server listens. What it returns stops the server, once the requests under way are answered. */
export function prepareDrain(app: FastifyInstance, { streams }: House): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });

  function closeUnused(): void {
    for (const stream of streams) stream.destroy();
    app.server.closeIdleConnections();
    // Browsers open spare connections, and Node does not count one as idle until it has carried a request.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  return async () => {
    // Again and again, since a request under way may yet open a stream, or leave its connection open for the next.
    const sweep = setInterval(closeUnused, SWEEP_MS);
    const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    await app.close();
    clearInterval(sweep);
    clearTimeout(cutOff);
  };
}
