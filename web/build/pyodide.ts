/** Runs the build's Python in Pyodide, so that building the page needs nothing but Node. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
export const SOURCE = here("../../src");

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** Of the files in the Python source whose paths match. */
export function sourceDigest(paths: RegExp): string {
  const all = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
  const names = all.filter((name) => paths.test(name)).sort();
  return digest(...names, ...names.map((name) => readFileSync(join(SOURCE, name))));
}

/** The text that `code` ends on. It can import the game and this folder, and write in `/target`. */
export async function runPython(code: string, target?: string): Promise<string> {
  const pyodide = await loadPyodide({
    // Bytecode that keeps lines but not columns is a fifth smaller.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
  });
  pyodide.mountNodeFS("/source", SOURCE);
  pyodide.mountNodeFS("/build", here("."));
  if (target) pyodide.mountNodeFS("/target", target);
  return pyodide.runPython(`import sys; sys.path[:0] = ["/source", "/build"]\n${code}`);
}
