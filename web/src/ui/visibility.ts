import { useEffect, useState, useSyncExternalStore } from 'react';

/** Whether this window is on show. */
export function useVisible(): boolean {
  return useSyncExternalStore(watchVisibility, () => !document.hidden);
}

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** Whether a secret has been asked for. It is covered again when the window is left. */
export function useRevealed(): [boolean, (revealed: boolean) => void] {
  const [revealed, reveal] = useState(false);
  if (!useVisible() && revealed) reveal(false);
  return [revealed, reveal];
}

export function useOnScreen(element: HTMLElement | null): boolean {
  const [onScreen, setOnScreen] = useState(false);
  useEffect(() => {
    if (!element) return;
    const observer = new IntersectionObserver((entries) => setOnScreen(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return onScreen;
}
