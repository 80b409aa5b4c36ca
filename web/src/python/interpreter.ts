/**
 * Starts Python with the game imported. The first start leaves a snapshot of Python's memory on the
 * device, and later ones restore that. Pyodide's snapshots are a private feature, so any trouble
 * with one leads to the plain start.
 */

import { loadPyodide, type PyodideConfig, type PyodideInterface } from "pyodide";
import { cached } from "../storage/cache.ts";
import { expand, squeeze } from "./sparse.ts";

export type Handle = (command: string, args: string, content?: Uint8Array) => string;

export interface Parts {
  config: PyodideConfig;
  /** The game's archive. */
  game: Promise<Uint8Array>;
  /** A snapshot serves only the version that made it. */
  version: string;
}

/** The snapshot is taken after this and before any command, so it holds nothing of the player's. */
const IMPORT = `
import gc, importlib, random, sys
sys.path.insert(0, "/durak.zip")
from durak.offline import MODULES, handle

for name in MODULES:
    importlib.import_module(name)
gc.freeze()

def call(command, args, content=None):
    return handle(command, args, None if content is None else content.to_bytes())
`;
/** Deals and bots' seeds come from the system. The shared generator must not repeat either. */
const BEGIN = "random.seed(); call";

async function load({ config, game }: Parts, more: PyodideConfig): Promise<PyodideInterface> {
  const pyodide = await loadPyodide({ ...config, ...more });
  pyodide.FS.writeFile("/durak.zip", await game);
  return pyodide;
}

async function restore(parts: Parts, snapshot: Uint8Array): Promise<Handle> {
  return (await load(parts, { _loadSnapshot: expand(snapshot) })).runPython(BEGIN);
}

async function startPlainly(parts: Parts): Promise<Handle> {
  const pyodide = await load(parts, { _makeSnapshot: true });
  pyodide.runPython(IMPORT);
  try {
    void cached.python.write(parts.version, squeeze(pyodide.makeMemorySnapshot()));
  } catch (error) {
    console.warn("Python's snapshot could not be made:", error);
  }
  return pyodide.runPython(BEGIN);
}

export async function startPython(parts: Parts): Promise<Handle> {
  const snapshot = await cached.python.read(parts.version);
  try {
    if (snapshot) return await restore(parts, snapshot);
  } catch (error) {
    console.warn("Python's snapshot could not be restored:", error);
  }
  return startPlainly(parts);
}
