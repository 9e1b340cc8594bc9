import { type RefObject, useEffect, useRef } from 'react';

export function tooLong(text: string, most: number, what = 'This'): string | null {
  if (text.length <= most) return null;
  return `${what} has ${text.length.toLocaleString('en')} characters, and the limit is ${most.toLocaleString('en')}. Shorten it.`;
}

type Limited = { ref: RefObject<HTMLTextAreaElement | null>; hint?: string; 'aria-invalid': boolean };

/** Props for a text area whose fault stops its form. `maxLength` would cut a paste short without a word. */
export function useLimit(fault: string | null): Limited {
  const ref = useRef<HTMLTextAreaElement>(null);
  useEffect(() => ref.current?.setCustomValidity(fault ?? ''), [fault]);
  return { ref, 'aria-invalid': fault !== null, ...(fault && { hint: fault }) };
}
