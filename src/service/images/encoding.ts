import type { ResizeOptions } from 'sharp';
import { IMAGE_BYTES, IMAGE_TOO_LARGE } from '../../protocol/images.ts';
import { Refusal } from '../../protocol/refusal.ts';

export type Encoded = { width: number; height: number; bytes: number; base64: string };
export type Shape = { size: ResizeOptions; animated: boolean };

/** Over all the frames of an animation. */
const MOST_PIXELS = 50_000_000;
const MOST_FRAMES = 500;
const MOST_BYTES_KEPT = 2 * 1024 * 1024;
const MOST_SECONDS = 20;
const LOADERS = ['Jpeg', 'Png', 'Nsgif', 'Webp'].map((format) => `VipsForeignLoad${format}Buffer`);

async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // The other formats that it can read include SVG, and none is needed.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS });
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp;
}

let library: ReturnType<typeof loadSharp> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function unreadable({ message }: Error): never {
  if (message.includes('timeout'))
    throw new Refusal('too-large', 'This image takes too long to read. Choose a smaller one.');
  throw new Refusal(
    'invalid',
    'This is not a whole JPEG, PNG, GIF or WebP image. Save it as one of those, and try again.',
  );
}

async function encode(file: Buffer, { size, animated }: Shape): Promise<Encoded> {
  if (file.length === 0) throw new Refusal('invalid', 'This file is empty. Choose another.');
  library ??= loadSharp();
  const sharp = await library;
  const { width, height, pages = 1 } = await sharp(file, { limitInputPixels: false }).metadata().catch(unreadable);
  const frames = animated ? pages : 1;
  if (width * height * frames > MOST_PIXELS || frames > MOST_FRAMES) {
    const limit = `An image can have ${MOST_PIXELS / 1e6} million pixels, in up to ${MOST_FRAMES} frames`;
    const found = `${width} × ${height}${frames > 1 ? ` in each of ${frames} frames` : ''}`;
    throw new Refusal('too-large', `${limit}, and this has ${found}. Choose a smaller one.`);
  }
  const { data, info } = await sharp(file, { animated, autoOrient: true, failOn: 'error' })
    .resize(size)
    .webp({ quality: 82, effort: 2 })
    .timeout({ seconds: MOST_SECONDS })
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
  if (data.length > MOST_BYTES_KEPT) {
    const limit = `Even compressed, this image is over ${MOST_BYTES_KEPT / 1024 / 1024} MB.`;
    throw new Refusal('too-large', `${limit} Choose a smaller or a shorter one.`);
  }
  return {
    width: info.width,
    height: info.pageHeight ?? info.height,
    bytes: data.length,
    base64: data.toString('base64'),
  };
}

/** Keeps only the pixels, as WebP. One at a time, since passwords and files are handled by the same few threads. */
export function reencode(base64: string, shape: Shape): Promise<Encoded> {
  if (Buffer.byteLength(base64, 'base64') > IMAGE_BYTES) throw new Refusal('too-large', IMAGE_TOO_LARGE);
  const encoded = queue.then(() => encode(Buffer.from(base64, 'base64'), shape));
  queue = encoded.then(
    () => undefined,
    () => undefined,
  );
  return encoded;
}
