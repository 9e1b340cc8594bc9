import { playGames } from '../../../../src/simulation/trial.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof playGames>>) => self.postMessage(playGames(...data));
