import { type Html, html } from './html.ts';

export type PageImage = { id: string; width: number; height: number; base64: string };

/** As styles, so that an image is in the page once, however many posts show it. */
export function imageStyles(images: readonly PageImage[]): Html {
  const rules = images.map(
    ({ id, width, height, base64 }) =>
      html`.image-${id} { --instead: ""; width: ${width}px; aspect-ratio: ${width} / ${height}; max-height: 40rem;
  background-image: url(data:image/webp;base64,${base64}) }\n`,
  );
  return html`${rules.length > 0 && html`<style>\n${rules}</style>`}`;
}
