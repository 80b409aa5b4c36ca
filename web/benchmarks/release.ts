/** The release, built from git history, to measure today's page against. */

import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMIT = "9e526b9";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folder that holds the release's Python package, with its page built. It is built once. */
export function buildRelease(): string {
  const folder = join(ROOT, "web", "generated", `release-${COMMIT}`);
  if (!existsSync(join(folder, "src", "durak", "site", "sw.js"))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const archive = join(folder, "source.tar");
    execFileSync("git", ["archive", "--output", archive, COMMIT, "src", "web"], { cwd: ROOT });
    execFileSync("tar", ["-xf", archive], { cwd: folder });
    execSync("npm ci && npm run build", { cwd: join(folder, "web") });
    rmSync(join(folder, "web"), { recursive: true });
  }
  return join(folder, "src");
}
