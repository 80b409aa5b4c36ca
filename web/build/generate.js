/** Writes `generated/boundary.ts` for the tools that do not start Vite. */

import { runnerImport } from "vite";

const { module } = await runnerImport("./build/boundary.ts");
await module.generate();
