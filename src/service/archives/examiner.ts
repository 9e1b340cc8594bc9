import { parentPort, workerData } from 'node:worker_threads';
import { verifyReading } from '../../archive/checks/verify.ts';
import { readArchive } from '../../archive/parse.ts';
import { digestOf } from '../../engine/journal.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Examination } from './examining.ts';

function examination(): Examination {
  try {
    const reading = readArchive(workerData);
    if ('damage' in reading) return reading;
    return { verification: verifyReading(reading), digest: digestOf('', reading.archive) };
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: fault.message };
    throw fault;
  }
}

parentPort?.postMessage(examination());
