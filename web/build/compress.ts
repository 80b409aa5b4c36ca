/** Writes Brotli and gzip twins of the site's files, for the server to choose from. */

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(js|css|html|svg|wasm|txt|webmanifest)$/;
/** Compressing is slow and most files outlast a build, so their twins are kept here. */
const CACHE = fileURLToPath(new URL("../generated/compressed/", import.meta.url));

// The best quality takes half a minute in the first build, and saves every player 0.5 MB.
const CODECS = [
  {
    suffix: "br",
    encode: promisify(brotliCompress),
    options: {
      params: { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 },
    },
  },
  { suffix: "gz", encode: promisify(gzip), options: { level: 9 } },
];

/** Write one twin of a file, and return its name in the cache. */
async function writeTwin(path: string, codec: (typeof CODECS)[number]): Promise<string> {
  const content = await readFile(path);
  const hash = createHash("sha256").update(JSON.stringify(codec.options)).update(content);
  const name = `${hash.digest("hex")}.${codec.suffix}`;
  const kept = join(CACHE, name);
  if (!existsSync(kept)) {
    // An interrupted build must not leave half a file under a good name.
    const draft = join(CACHE, crypto.randomUUID());
    await writeFile(draft, await codec.encode(content, codec.options));
    await rename(draft, kept);
  }
  await copyFile(kept, `${path}.${codec.suffix}`);
  return name;
}

async function writeTwins(site: string): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const names = await readdir(site, { recursive: true });
  const paths = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => join(site, name));
  const used = await Promise.all(
    paths.flatMap((path) => CODECS.map((codec) => writeTwin(path, codec))),
  );
  for (const name of await readdir(CACHE)) {
    if (!used.includes(name)) await rm(join(CACHE, name));
  }
}

export function compress(): Plugin {
  let site = "";
  return {
    name: "durak-compress",
    apply: "build",
    configResolved(config) {
      site = resolve(config.root, config.build.outDir);
    },
    // Last of all, since the service worker is written when the bundle closes.
    closeBundle: {
      order: "post",
      sequential: true,
      handler: (error) => (error ? undefined : writeTwins(site)),
    },
  };
}
