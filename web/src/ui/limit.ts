import { type RefObject, useEffect, useRef } from 'react';

export function tooLong(text: string, most: number, what = 'This'): string | null {
  if (text.length <= most) return null;
  return `${what} has ${text.length.toLocaleString('en')} characters, and the limit is ${most.toLocaleString('en')}. Shorten it.`;
}

type Limited<Element> = { ref: RefObject<Element | null>; hint?: string; 'aria-invalid': boolean };

/** Props for a field whose fault stops its form. */
export function useLimit<Element extends HTMLInputElement | HTMLTextAreaElement = HTMLTextAreaElement>(
  fault: string | null,
): Limited<Element> {
  const ref = useRef<Element>(null);
  useEffect(() => ref.current?.setCustomValidity(fault ?? ''), [fault]);
  return { ref, 'aria-invalid': fault !== null, ...(fault && { hint: fault }) };
}
