/** The archives of the game and of the standard library, as `pack.py` makes them. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
export const SOURCE = here("../../src");
const PACKER = ["pack.py", "imports.py"].map(here);
const CACHE = here("../generated/python");

/** The paths of the archives. */
export interface Archives {
  game: string;
  stdlib: string;
}

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

function sourceDigest(): string {
  const names = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(py|bin|txt|json)$/.test(name))
    .filter((name) => !/^durak.(site|server|cli)\b/.test(name))
    .sort();
  return digest(...names, ...names.map((name) => readFileSync(join(SOURCE, name))));
}

async function pack(folder: string): Promise<string[]> {
  const pyodide = await loadPyodide({
    // Bytecode that keeps lines but not columns is a fifth smaller.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
  });
  pyodide.mountNodeFS("/source", SOURCE);
  pyodide.mountNodeFS("/build", here("."));
  pyodide.mountNodeFS("/target", folder);
  return pyodide
    .runPython(
      `import pathlib, sys
sys.path[:0] = ["/source", "/build"]
from pack import pack
pack(pathlib.Path("/source"), pathlib.Path("/target"))`,
    )
    .toJs();
}

/** Packs again only if the source has changed. */
export async function archives(): Promise<Archives> {
  const folder = join(CACHE, digest(version, ...PACKER.map((file) => readFileSync(file))));
  if (!existsSync(folder)) rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const [note, source] = [join(folder, "packed.json"), sourceDigest()];
  let packed = existsSync(note) ? JSON.parse(readFileSync(note, "utf8")) : {};
  if (packed.source !== source) {
    rmSync(note, { force: true });
    const [game, stdlib] = await pack(folder);
    packed = { source, game, stdlib };
    writeFileSync(note, JSON.stringify(packed));
  }
  return { game: join(folder, packed.game), stdlib: join(folder, packed.stdlib) };
}
