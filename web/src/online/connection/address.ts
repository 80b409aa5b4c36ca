/** Addresses and codes, as people type and share them. */

const CODE_LENGTH = 8;

export const isLoopback = (address: string): boolean =>
  /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(new URL(address).hostname);

/** A server's address in its one spelling, which ends in a slash. Null if it is not one. */
export function readAddress(typed: string, base?: string): string | null {
  const text = typed.trim();
  try {
    const url = new URL(base || text.includes("://") ? text : `https://${text}`, base);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
    return url.origin + url.pathname.replace(/\/*$/, "/");
  } catch {
    return null;
  }
}

/** The code in a pasted link or message, or as typed. The server forgives case and look-alikes. */
export function readCode(typed: string): string | null {
  const text = /#\/table\/([\w-]+)/.exec(typed)?.[1] ?? typed;
  const code = text.replace(/[^\p{L}\d]/gu, "").toUpperCase();
  return code.length === CODE_LENGTH ? code : null;
}

/** In two halves, to be read aloud. */
export const spellCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;
