// Apart from the schemas, so that the web app can read these without loading zod.
export const IMAGE_BYTES = 10 * 1024 * 1024;
export const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'];
export const IMAGE_TOO_LARGE = `An image can be up to ${IMAGE_BYTES / 1024 / 1024} MB. Choose a smaller one.`;

/** How a post names an upload: its id, and the size to keep free for it. */
export const IMAGE_ADDRESS = String.raw`\bimage:([0-9a-f]{16})\b(?:/([1-9]\d{0,3})x([1-9]\d{0,3}))?`;

export function imageAddress({ id, width, height }: { id: string; width: number; height: number }): string {
  return `image:${id}/${width}x${height}`;
}

export function imagesNamedIn(text: string): string[] {
  if (!text.includes('image:')) return [];
  return [...new Set(Array.from(text.matchAll(new RegExp(IMAGE_ADDRESS, 'g')), ([, id = '']) => id))];
}
