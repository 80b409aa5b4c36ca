import { svelte } from "@sveltejs/vite-plugin-svelte";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { boundary } from "./build/boundary.ts";
import { browsers, TARGETS } from "./build/browsers.ts";
import { compress } from "./build/compress.ts";
import { courts } from "./build/courts.ts";
import { icons } from "./build/icons.ts";
import { LICENCES, licences } from "./build/licences.ts";
import { manifest } from "./build/manifest.ts";
import { python } from "./build/python.ts";
import { VERSION } from "./build/version.ts";

const SERVER = process.env.DURAK_SERVER ?? "http://127.0.0.1:8736";

const installable = VitePWA({
  // The page decides when a new version takes over: see src/updates/updates.svelte.ts.
  registerType: "prompt",
  injectRegister: false,
  // There is one for each language: see build/manifest.ts.
  manifest: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,png,woff2,wasm,txt,webmanifest}"],
    // The system fetches the icons itself, when the app is installed.
    globIgnores: ["**/*-{greek,vietnamese}-*.woff2", "icon-*.png", "apple-touch-icon.png"],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    // These names change with their content, so the copy just downloaded is the one to keep.
    dontCacheBustURLsMatching: /^(assets|python)\//,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
  },
});

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  define: { "import.meta.env.VERSION": JSON.stringify(VERSION) },
  plugins: [
    boundary(),
    svelte(),
    courts(),
    icons(),
    manifest(),
    browsers(),
    python(),
    licences(),
    compress(),
    installable,
  ],
  // Pyodide imports Node's modules only when it runs there.
  worker: { format: "es", rolldownOptions: { external: [/^node:/] } },
  server: { proxy: { "/api": { target: SERVER, ws: true } } },
  build: {
    target: TARGETS,
    outDir: "../src/durak/site",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    // The Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: (path) => (path.endsWith(".woff2") ? false : undefined),
  },
  test: { include: ["src/**/*.test.ts"] },
});
