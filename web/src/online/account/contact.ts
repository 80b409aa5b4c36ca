/** Where an operator's contact leads, if it is an e-mail or a web address. The rest stays text. */
export function contactLink(contact: string): string | null {
  if (/^https?:\/\/\S+$/i.test(contact)) return contact;
  return /^[^\s@:?]+@[^\s@:?]+\.[^\s@:?]+$/.test(contact) ? `mailto:${contact}` : null;
}
