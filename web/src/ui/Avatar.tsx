import type { CSSProperties, ReactElement } from 'react';

type AvatarProps = { name: string; size?: number; dead?: boolean };

/** A name's own hue, the same on every device. */
export function hueOf(name: string): number {
  return Array.from(name).reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 359, 7);
}

export function Avatar({ name, size = 36, dead = false }: AvatarProps): ReactElement {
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
    />
  );
}
