/** Adds to Vite's list of bundled licences the things that reach the site by another road. */

import { readFileSync } from "node:fs";
import { version } from "pyodide";
import type { Plugin } from "vite";

export const LICENCES = "licences.txt";

function licenceOf(name: string): string {
  const text = readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url), "utf8");
  return `## ${name}\n\n${text}`;
}

const NOTICES = [
  `## Pyodide ${version} (MPL-2.0)

Copyright the Pyodide contributors and Mozilla. The licence is at https://mozilla.org/MPL/2.0/
and the source at https://github.com/pyodide/pyodide.`,
  `## CPython (PSF-2.0)

Copyright (c) 2001 Python Software Foundation; All Rights Reserved. Its licence, with those of the
libraries inside it, is at https://docs.python.org/3/license.html. The changes made here: some
standard modules are stored as bytecode, and unused ones are left out.`,
  `## @letele/playing-cards (CC0-1.0)

The poker deck's court figures are Adrian Kennard's designs, cropped and recoloured.`,
];
const PACKAGES = [
  "@fontsource-variable/golos-text",
  "@fontsource-variable/roboto-slab",
  "workbox-core",
];

export function licences(): Plugin {
  return {
    name: "durak-licences",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const list = bundle[LICENCES];
        if (list?.type !== "asset") throw new Error(`Vite wrote no ${LICENCES}`);
        list.source = [list.source, ...NOTICES, ...PACKAGES.map(licenceOf)].join("\n\n");
      },
    },
  };
}
