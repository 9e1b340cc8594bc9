import { type ReactElement, useEffect, useState } from 'react';
import { Icon } from './Icon.tsx';

type Toast = { id: number; text: string; tone: 'good' | 'bad' };

const SHOWN_MS = { good: 4000, bad: 8000 };
let show: ((toast: Toast) => void) | undefined;
let lastId = 0;

/** A passing word that something was done. A refusal belongs beside its form, in a `Problem`, where there is one. */
export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  show?.({ id: ++lastId, text, tone });
}

export function Toasts(): ReactElement {
  const [toasts, setToasts] = useState<Toast[]>([]);

  useEffect(() => {
    show = (added) => {
      setToasts((shown) => [...shown.filter(({ text }) => text !== added.text).slice(-2), added]);
      setTimeout(() => setToasts((shown) => shown.filter((other) => other !== added)), SHOWN_MS[added.tone]);
    };
  }, []);

  return (
    <div className="toasts" aria-live="polite">
      {toasts.map(({ id, text, tone }) => (
        <p key={id} className="toast">
          <Icon name={tone === 'good' ? 'check' : 'alert'} />
          {text}
        </p>
      ))}
    </div>
  );
}
