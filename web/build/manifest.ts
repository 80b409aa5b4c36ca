/** How the game presents itself: a web app manifest for each language, and a link's preview. */

import { readdirSync } from "node:fs";
import type { HtmlTagDescriptor, Plugin } from "vite";
import type { ManifestOptions } from "vite-plugin-pwa";
import { FIRST_LANGUAGE, inEveryLanguage, LANGUAGES, message } from "./words.ts";

const GROUND = "#0f2a21";
/** `npm run screenshots` takes these. They are JPEGs, which the service worker does not store. */
const PICTURES = new URL("../public/pictures/", import.meta.url);
const SCREENSHOT = /^(.+)-(\w+)-(\d+)x(\d+)\.jpg$/;

function screenshots(language: string): ManifestOptions["screenshots"] {
  return readdirSync(PICTURES).flatMap((name) => {
    const [, shownIn, scene, width, height] = SCREENSHOT.exec(name) ?? [];
    if (shownIn !== language) return [];
    return {
      src: `pictures/${name}`,
      sizes: `${width}x${height}`,
      type: "image/jpeg",
      form_factor: Number(width) > Number(height) ? "wide" : "narrow",
      label: message(language, `install.picture.${scene}`),
    };
  });
}

/** All have one `start_url`, and so are one app to a browser. */
function manifestIn(language: string): Partial<ManifestOptions> {
  return {
    lang: language,
    name: message(language, "app.name"),
    short_name: message(language, "app.name"),
    description: message(language, "install.description"),
    categories: ["games"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: GROUND,
    theme_color: GROUND,
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    screenshots: screenshots(language),
  };
}

/** A messenger runs no script and knows no reader's language, so it gets them all. */
function preview(): HtmlTagDescriptor[] {
  const description = inEveryLanguage("install.description").join(" ");
  const attributes = [
    { name: "description", content: description },
    { name: "twitter:card", content: "summary_large_image" },
    { property: "og:type", content: "website" },
    { property: "og:title", content: inEveryLanguage("app.name").join(" · ") },
    { property: "og:description", content: description },
    // `durak.site_files.page_at` makes this address absolute.
    { property: "og:image", content: "./pictures/preview.jpg" },
    { property: "og:image:width", content: "1200" },
    { property: "og:image:height", content: "630" },
  ];
  return attributes.map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
}

export function manifest(): Plugin {
  return {
    name: "durak-manifest",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" }, injectTo: "head" },
      ...preview(),
    ],
    generateBundle() {
      const emit = (fileName: string, language: string): string =>
        this.emitFile({ type: "asset", fileName, source: JSON.stringify(manifestIn(language)) });
      emit("manifest.webmanifest", FIRST_LANGUAGE);
      for (const language of LANGUAGES) emit(`manifest-${language}.webmanifest`, language);
    },
  };
}
