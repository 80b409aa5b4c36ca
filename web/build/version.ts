/** The game's version, which `pyproject.toml` alone states. */

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";

const { project } = parse(readFileSync(new URL("../../pyproject.toml", import.meta.url), "utf8"));

export const VERSION = (project as { version: string }).version;
