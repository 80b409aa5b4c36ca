import { expect, test } from "vitest";
import { contactLink } from "./contact.ts";

test.each([
  ["club@example.org", "mailto:club@example.org"],
  ["клуб@пример.рф", "mailto:клуб@пример.рф"],
  ["https://example.org/@club", "https://example.org/@club"],
  ["@club", null],
  ["Write to club@example.org", null],
  ["javascript:a@example.org", null],
])("%s leads to %s", (contact, link) => expect(contactLink(contact)).toBe(link));
