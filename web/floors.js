/** Which folder of `src/` may import which, as ESLint rules. docs/architecture.md explains it. */

import { readdirSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";

const MOST_FILES = 25;
/** Stands for every folder that is not named below. */
const FEATURES = "features";

/** From the top. A folder imports from the floors under its own, and not from its neighbours. */
const FLOORS = [
  ["."],
  ["app"],
  ["screens", "screens/study"],
  ["screens/parts"],
  [FEATURES],
  ["exercise"],
  ["board"],
  ["solo", "online/common", "online/safety", "online/session"],
  ["cast", "sharing"],
  ["profile", "house-rules", "online/connection"],
  ["table/result"],
  ["score"],
  ["table"],
  ["table/input"],
  ["table/stage"],
  ["table/layout"],
  ["art"],
  ["art/russian"],
  ["art/russian/courts"],
  ["art/russian/drawing"],
  ["settings"],
  ["ui", "python"],
  ["storage"],
  ["game", "i18n"],
];

const SOURCE = join(import.meta.dirname, "src");
const IMPORTS = [
  "ImportDeclaration",
  "ImportExpression",
  "TSImportType",
  "ExportAllDeclaration",
  "ExportNamedDeclaration",
];

/** The folder of each source file. Tests do not count, and may import what they like. */
const homes = readdirSync(SOURCE, { recursive: true, withFileTypes: true })
  .filter(({ name }) => /(?<!\.test)\.(ts|svelte)$/.test(name))
  .map(({ parentPath }) => relative(SOURCE, parentPath).replaceAll(sep, "/") || ".");
const folders = [...new Set(homes)];

function floorOf(folder) {
  const name = FLOORS.flat().includes(folder) ? folder : FEATURES;
  return FLOORS.findIndex((floor) => floor.includes(name));
}

/** A feature's subfolder may also import the rest of that feature. */
function mayImport(from, to) {
  const isAround = floorOf(to) === floorOf(from) && from.startsWith(`${to}/`);
  return to === from || isAround || floorOf(to) > floorOf(from);
}

function restrictions(folder) {
  const barred = folders
    .filter((other) => !mayImport(folder, other))
    .map((other) => {
      const path = posix.relative(`/${folder}`, `/${other}`).replaceAll(".", "\\.");
      const pattern = `^(\\./)?${path}/[^/]+$`.replaceAll("/", "\\x2f");
      return {
        selector: `:matches(${IMPORTS}) > Literal[value=/${pattern}/]`,
        message: `${folder}/ may not import ${other}/, which is not on a lower floor (floors.js).`,
      };
    });
  const size = homes.filter((home) => home === folder).length;
  const message = `${folder}/ has ${size} source files. Split it: the limit is ${MOST_FILES}.`;
  return size > MOST_FILES ? [...barred, { selector: "Program", message }] : barred;
}

export default folders.map((folder) => ({
  files: [posix.join("src", folder, "*.{ts,svelte}")],
  ignores: ["**/*.test.ts"],
  rules: { "no-restricted-syntax": ["error", ...restrictions(folder)] },
}));
