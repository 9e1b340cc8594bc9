import { earliestLosses } from '../../../../src/simulation/earliest-loss.ts';
import { playGames } from '../../../../src/simulation/trial.ts';
import type { Task } from './measure.ts';

self.onmessage = ({ data }: MessageEvent<Task>) =>
  self.postMessage(Array.isArray(data) ? playGames(...data) : earliestLosses(data));
