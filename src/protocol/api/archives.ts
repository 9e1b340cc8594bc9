import * as z from 'zod';
import { Verification } from '../verification.ts';
import { Done, Invited } from './common.ts';
import type { Routes } from './route.ts';

export const archiveRoutes = {
  'GET /games/:game/archive': {
    summary: 'A finished game as one JSON file, which can be verified and imported',
    caller: 'anyone',
    query: Invited,
    response: { mediaType: 'application/json', schema: z.looseObject({ format: z.string(), version: z.int() }) },
  },
  'GET /games/:game/archive/page': {
    summary: 'A finished game as one self-contained HTML page',
    caller: 'anyone',
    query: Invited,
    response: { mediaType: 'text/html' },
  },
  'GET /games/:game/proof': {
    summary: "A finished game's final hash and, if it was imported, how its archive fared",
    caller: 'anyone',
    query: Invited,
    response: z.object({
      finalHash: z.string(),
      imported: z.object({ verification: Verification, byYou: z.boolean() }).nullable(),
    }),
  },
  'POST /imports': {
    summary: 'Open an archive as a read-only game, seen by the caller and by those given its link',
    caller: 'signed-in',
    body: z.unknown().describe("The archive's JSON"),
    response: z.object({ id: z.string(), verification: Verification }),
  },
  'DELETE /imports/:game': { summary: 'Remove a game that the caller imported', caller: 'signed-in', response: Done },
} as const satisfies Routes;
