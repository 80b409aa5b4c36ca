/** The oldest browsers that the page runs in, and the note that any other gets in its place. */

import type { HtmlTagDescriptor, Plugin } from "vite";
import { LANGUAGES, message } from "./words.ts";

/** `public/browser-check.js` looks for a feature that came with each of these. */
const OLDEST = { Safari: "16.4", Firefox: "121", Chrome: "111" };

export const TARGETS = Object.entries(OLDEST).map(([name, from]) => name.toLowerCase() + from);

const paragraphs = (key: string): HtmlTagDescriptor[] =>
  LANGUAGES.map((lang) => ({ tag: "p", attrs: { lang }, children: message(lang, key) }));

function note(id: string, ...children: HtmlTagDescriptor[]): HtmlTagDescriptor {
  const attrs = { id, class: "unsupported", role: "alert", hidden: true };
  return { tag: "div", attrs, children, injectTo: "body" };
}

export function browsers(): Plugin {
  const versions = Object.entries(OLDEST).map((browser) => browser.join("\u00a0"));
  return {
    name: "durak-browsers",
    transformIndexHtml: () => [
      {
        tag: "noscript",
        attrs: { class: "unsupported" },
        children: paragraphs("install.needsScripts"),
        injectTo: "body",
      },
      note("too-old", ...paragraphs("install.tooOld"), {
        tag: "strong",
        children: versions.join(" · "),
      }),
      note("no-webassembly", ...paragraphs("install.needsWebAssembly")),
      // The Content-Security-Policy allows no inline script. This one runs before the modules.
      { tag: "script", attrs: { src: "./browser-check.js" }, injectTo: "body" },
    ],
  };
}
