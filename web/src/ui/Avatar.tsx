import { type CSSProperties, createContext, type ReactElement, use } from 'react';
import { addressOf } from '../api/client.ts';

type AvatarProps = { name: string; size?: number; dead?: boolean; image?: string | null };

/** The uploaded avatars that may be shown here. Nothing is looked up by name, which in a game may be an alias. */
export const Avatars = createContext<readonly { name: string; avatar: string }[] | undefined>(undefined);

/** A name's own hue, the same on every device. */
export function hueOf(name: string): number {
  return Array.from(name).reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 359, 7);
}

export function Avatar({ name, size = 36, dead = false, image }: AvatarProps): ReactElement {
  const id = image ?? use(Avatars)?.find((known) => known.name === name)?.avatar;
  const words = name.split(/[\s_-]+/).filter(Boolean);
  const initials = words.slice(0, 2).map((word) => Array.from(word)[0]);
  const style = { '--size': `${size}px`, '--hue': hueOf(name) } as CSSProperties;
  return (
    <span
      className="avatar"
      style={style}
      data-initials={initials.join('').toUpperCase()}
      data-dead={dead}
      aria-hidden="true"
    >
      {id && <img src={addressOf('GET /avatars/:image', { params: { image: id } })} alt="" />}
    </span>
  );
}
