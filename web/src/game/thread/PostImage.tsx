import { type ReactElement, use, useState } from 'react';
import { addressOf } from '../../api/client.ts';
import { GameContext } from '../context.ts';

const TALLEST = 480;

type PostImageProps = { id: string; text: string; width?: number; height?: number };

/** Its room is kept before it loads, so that the thread does not move under the reader. */
export function PostImage({ id, text, width = TALLEST, height = TALLEST }: PostImageProps): ReactElement {
  const address = use(GameContext)?.address;
  const [missing, setMissing] = useState(false);
  const source =
    address && addressOf('GET /games/:game/images/:image', { ...address, params: { ...address.params, image: id } });
  const scale = Math.min(1, TALLEST / height);
  return (
    <span className="markup-image">
      {missing || !source ? (
        <span className="markup-image-missing">This image is not available.</span>
      ) : (
        <a href={source} target="_blank" rel="noreferrer" title="Open at full size">
          <img
            src={source}
            alt={text ? `Image: ${text}` : 'An upload with no caption'}
            width={Math.ceil(width * scale)}
            height={Math.ceil(height * scale)}
            loading="lazy"
            onError={() => setMissing(true)}
          />
        </a>
      )}
      {text && <span>{text}</span>}
    </span>
  );
}
