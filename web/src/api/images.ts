import { IMAGE_BYTES, IMAGE_TOO_LARGE, IMAGE_TYPES } from '../../../src/protocol/images.ts';
import { Refusal } from '../../../src/protocol/refusal.ts';

/** The field is outside the page, since a phone hides the page while it asks, and that seals a private room. */
export function chooseImage(onChosen: (file: File) => void): void {
  const field = Object.assign(document.createElement('input'), { type: 'file', accept: IMAGE_TYPES.join() });
  field.onchange = () => field.files?.[0] && onChosen(field.files[0]);
  field.click();
}

/** The body of an upload. */
export function uploadOf(file: File): Promise<{ data: string }> {
  return new Promise((resolve, reject) => {
    if (file.size > IMAGE_BYTES) throw new Refusal('too-large', IMAGE_TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () => resolve({ data: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Refusal('invalid', 'This file cannot be read. Choose it again.'));
    reader.readAsDataURL(file);
  });
}
