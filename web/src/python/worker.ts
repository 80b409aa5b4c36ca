/** Runs `durak.offline` in Pyodide. */

import { startPython, type Handle } from "./interpreter.ts";
import type { FromWorker, PythonFiles, ToWorker } from "./messages.ts";

let handle: Handle;

const send = (message: FromWorker): void => postMessage(message);
const fail = (error: unknown): void => send({ kind: "failed", detail: String(error) });

/** Pyodide fetches its own files. It reports no progress, and waits for ever if one fails. */
function watchDownloads(total: number): void {
  const plainFetch = fetch;
  let received = 0;
  const write = (chunk: Uint8Array): void => {
    received += chunk.length;
    send({ kind: "progress", fraction: Math.min(received / total, 1) });
  };
  globalThis.fetch = async (address, options) => {
    try {
      const response = await plainFetch(address, options);
      if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
      response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

async function start(site: string, files: PythonFiles): Promise<void> {
  watchDownloads(files.bytes);
  const runtime = import(/* @vite-ignore */ `${site}${files.runtime}pyodide.asm.js`);
  handle = await startPython({
    config: {
      indexURL: site + files.runtime,
      stdLibURL: site + files.stdlib,
      lockFileContents: files.lock,
      packageBaseUrl: site + files.runtime,
      createPyodideModule: async (settings) => (await runtime).default(settings),
    },
    game: fetch(site + files.game).then(async (file) => new Uint8Array(await file.arrayBuffer())),
    // Python's memory also notes what the browser can do, which a browser's update may change.
    version: JSON.stringify([files, import.meta.url, navigator.userAgent]),
  });
  send({ kind: "ready" });
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") await start(data.site, data.files);
    else send({ kind: "reply", id: data.id, json: handle(data.command, data.args, data.content) });
  } catch (error) {
    fail(error);
  }
});
