import { expect, test } from "vitest";
import { cutToLength } from "./name.ts";
import { readSettings } from "./schema.ts";

test.each(["x", "\u{1fa77}", "👩\u200d👩\u200d👧\u200d👦", "🇰🇿", "ی\u200c", "น้ำ"])(
  "a name may have 24 of %s, and no part of a 25th",
  (character) => {
    const name = character.repeat(24);
    expect(cutToLength(name + character)).toBe(name);
    expect(readSettings({ name }).name).toBe(name);
  },
);
