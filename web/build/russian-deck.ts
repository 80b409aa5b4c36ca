/** Writes the Russian deck, which `src/art/russian/` draws, into `generated/`. */

import { mkdir, writeFile } from "node:fs/promises";
import { optimize, type CustomPlugin, type XastElement } from "svgo";
import { russianDeck } from "../src/art/russian/deck.ts";

const FOLDER = new URL("../generated/russian/", import.meta.url);

/** A drawing defines a pattern or a motif wherever it uses one. This keeps one of each. */
const gatherDefinitions: CustomPlugin = {
  name: "gatherDefinitions",
  fn: () => {
    const byId = new Map<string | undefined, XastElement>();
    return {
      element: {
        exit(node, parent) {
          if (node.name === "defs") {
            for (const child of node.children) {
              if (child.type === "element") byId.set(child.attributes.id, child);
            }
            parent.children = parent.children.filter((child) => child !== node);
          } else if (node.name === "svg") {
            const children = [...byId.values()];
            node.children.unshift({ type: "element", name: "defs", attributes: {}, children });
          }
        },
      },
    };
  },
};

export function compact(svg: string): string {
  return optimize(svg, {
    plugins: [
      gatherDefinitions,
      "cleanupIds",
      { name: "cleanupNumericValues", params: { floatPrecision: 2 } },
      { name: "convertTransform", params: { floatPrecision: 2 } },
      "collapseGroups",
      {
        name: "convertPathData",
        params: { floatPrecision: 1, applyTransforms: false },
      },
    ],
  }).data;
}

export async function writeRussianDeck(): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  for (const [card, svg] of russianDeck()) {
    await writeFile(new URL(`${card}.svg`, FOLDER), compact(svg));
  }
}
