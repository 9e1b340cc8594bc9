/** Without control characters other than line breaks, nor the marks that turn the text around them. */
export function plainText(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '');
}

/** For a mail's subject, a push or a calendar, which show a title or a name with none of a page's care. */
export function plainLine(text: string): string {
  return plainText(text.replace(/\s+/g, ' '));
}
