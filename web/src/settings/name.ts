/** A name's length is in graphemes, as on the server: a flag or a family of four is one. */

import { LONGEST_NAME } from "../game/boundary.ts";

/** In UTF-16 units. One grapheme can be of any length, but 24 real ones are far shorter. */
const LONGEST_TEXT = 1000;

/** As much of `name` as a name may have. No character is cut in half. */
export function cutToLength(name: string): string {
  // Firefox counts them only from version 125. The server refuses a name that is too long.
  if (!Intl.Segmenter) return name.slice(0, LONGEST_TEXT);
  const graphemes = [...new Intl.Segmenter().segment(name.slice(0, LONGEST_TEXT))];
  return name.slice(0, graphemes[LONGEST_NAME]?.index ?? LONGEST_TEXT);
}
