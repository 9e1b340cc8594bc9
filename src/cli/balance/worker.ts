import { parentPort } from 'node:worker_threads';
import { playGames } from '../../simulation/trial.ts';

parentPort?.on('message', (batch: Parameters<typeof playGames>) => parentPort?.postMessage(playGames(...batch)));
