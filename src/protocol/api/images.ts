import * as z from 'zod';
import { Done, Invited } from './common.ts';
import type { Routes } from './route.ts';

const Upload = z.object({ data: z.string().describe('A JPEG, PNG, GIF or WebP file, in base64') });
const Avatar = z.object({ avatar: z.string().nullable().describe('For `GET /avatars/:image`') });

export const imageRoutes = {
  'POST /games/:game/images': {
    summary: 'Upload an image for a post. Only the caller sees it until they post `![caption](address)`',
    caller: 'signed-in',
    body: Upload,
    response: z.object({ id: z.string(), address: z.string() }),
  },
  'GET /games/:game/images/:image': {
    summary: 'An image, for those who may read a post in which its uploader shows it',
    caller: 'anyone',
    query: Invited,
    response: { mediaType: 'image/webp' },
  },
  'GET /games/:game/avatars': {
    summary: 'The avatars of those who go by their own names in this game',
    caller: 'anyone',
    query: Invited,
    response: z.array(z.object({ name: z.string(), avatar: z.string() })),
  },
  'GET /avatars/:image': { summary: 'An avatar', caller: 'anyone', response: { mediaType: 'image/webp' } },
  'GET /account/avatar': { summary: "The caller's avatar", caller: 'signed-in', response: Avatar },
  'PUT /account/avatar': { summary: 'Upload an avatar', caller: 'signed-in', body: Upload, response: Avatar },
  'DELETE /account/avatar': { summary: 'Go back to initials', caller: 'signed-in', response: Done },
} as const satisfies Routes;
