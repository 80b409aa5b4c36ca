/** The archives of the game and of the standard library, as `pack.py` makes them. */

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { digest, here, runPython, sourceDigest } from "./pyodide.ts";

const PACKED = /^(?!durak.(site|server|cli)\b).*\.(py|bin|txt|json)$/;
const PACKER = ["pack.py", "imports.py"].map(here);
const CACHE = here("../generated/python");

/** The paths of the archives. */
export interface Archives {
  game: string;
  stdlib: string;
}

async function pack(folder: string): Promise<string[]> {
  const code = `from pathlib import Path
from pack import pack
" ".join(pack(Path("/source"), Path("/target")))`;
  return (await runPython(code, folder)).split(" ");
}

/** Packs again only if the source has changed. */
export async function archives(): Promise<Archives> {
  const folder = join(CACHE, digest(version, ...PACKER.map((file) => readFileSync(file))));
  if (!existsSync(folder)) rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const [note, source] = [join(folder, "packed.json"), sourceDigest(PACKED)];
  let packed = existsSync(note) ? JSON.parse(readFileSync(note, "utf8")) : {};
  if (packed.source !== source) {
    rmSync(note, { force: true });
    const [game, stdlib] = await pack(folder);
    packed = { source, game, stdlib };
    writeFileSync(note, JSON.stringify(packed));
  }
  return { game: join(folder, packed.game), stdlib: join(folder, packed.stdlib) };
}
