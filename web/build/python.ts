/** Puts Pyodide and the game's Python in the site, and tells the page where they are. */

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "pyodide";
import type { Plugin } from "vite";
import type { PythonFiles } from "../src/python/messages.ts";
import { archives } from "./archives.ts";
import { digest, SOURCE } from "./pyodide.ts";

const RUNTIME = dirname(fileURLToPath(import.meta.resolve("pyodide")));
const MODULE = "virtual:python-files";

/** Every address carries a version or a hash, so a browser may keep each file for ever. */
async function collect(): Promise<{ files: PythonFiles; contents: Map<string, Buffer> }> {
  const contents = new Map<string, Buffer>();
  const packed = await archives();
  const addArchive = (name: keyof typeof packed): string => {
    const content = readFileSync(packed[name]);
    // A static host compresses WebAssembly, but takes a `.zip` to be compressed already.
    const address = `python/${name}-${digest(content)}.zip.wasm`;
    contents.set(address, content);
    return address;
  };
  const runtime = `python/pyodide-${version}/`;
  const [stdlib, game] = [addArchive("stdlib"), addArchive("game")];
  contents.set(`${runtime}pyodide.asm.wasm`, readFileSync(join(RUNTIME, "pyodide.asm.wasm")));
  const bytes = [...contents.values()].reduce((sum, content) => sum + content.length, 0);
  const { info } = JSON.parse(readFileSync(join(RUNTIME, "pyodide-lock.json"), "utf8"));
  const lock = JSON.stringify({ info, packages: {} });
  // Not every static host knows that `.mjs` is a script.
  contents.set(`${runtime}pyodide.asm.js`, readFileSync(join(RUNTIME, "pyodide.asm.mjs")));
  return { files: { runtime, stdlib, game, lock, bytes }, contents };
}

export function python(): Plugin {
  let collected: ReturnType<typeof collect> | undefined;
  const get = (): ReturnType<typeof collect> => (collected ??= collect());
  return {
    name: "durak-python",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id === `\0${MODULE}`) return `export default ${JSON.stringify((await get()).files)}`;
    },
    async generateBundle() {
      for (const [fileName, source] of (await get()).contents) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
    configureServer(server) {
      server.watcher.add(SOURCE).on("change", (path) => {
        const module = server.moduleGraph.getModuleById(`\0${MODULE}`);
        if (!path.endsWith(".py") || !module) return;
        collected = undefined;
        void server.reloadModule(module);
      });
      server.middlewares.use(async (request, response, next) => {
        const address = request.url?.slice(1).split("?")[0] ?? "";
        const content = address.startsWith("python/") && (await get()).contents.get(address);
        if (!content) return next();
        const type = address.endsWith(".js") ? "text/javascript" : "application/wasm";
        response.setHeader("Content-Type", type);
        response.end(content);
      });
    },
  };
}
