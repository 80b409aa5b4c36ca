/** Draws both decks into `generated/`. The poker courts are from the CC0 @letele/playing-cards. */

import { mkdir, writeFile } from "node:fs/promises";
import { createElement, type FunctionComponent } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { optimize, type CustomPlugin, type XastChild } from "svgo";
import { runnerImport, type Plugin } from "vite";
import { writeRussianDeck } from "./russian-deck.ts";

const PACKAGE = "@letele/playing-cards";
const FOLDER = new URL("../generated/courts/", import.meta.url);
const COURTS = ["J", "Q", "K"].flatMap((rank) => [..."SCDH"].map((suit) => rank + suit));
const FIGURE = { width: "164.8", viewBox: "-82.4 -130.4 164.8 260.8" };

/** Each figure leaves one top corner free. These are mirrored, so that it is the index's corner. */
const MIRRORED = ["QS", "JH", "JD", "QD", "JC", "QC"];

/** The package's screen primaries, and the printer's inks that replace them. */
const INKS: Record<string, string> = { red: "#c5282f", "#44F": "#27406e", "#FC4": "#e9b949" };

function isFigure(node: XastChild): boolean {
  return node.type === "element" && node.attributes.width === FIGURE.width;
}

function figureOnly(mirrored: boolean): CustomPlugin {
  return {
    name: "figureOnly",
    fn: () => ({
      element: {
        enter(node) {
          for (const paint of ["fill", "stroke"]) {
            const ink = INKS[node.attributes[paint] ?? ""];
            if (ink) node.attributes[paint] = ink;
          }
          if (node.name !== "svg") return;
          const defs = node.children.filter((child) => "name" in child && child.name === "defs");
          const children = node.children.filter(isFigure);
          const attributes = { fill: "#1d1b22", transform: `scale(${mirrored ? -1 : 1} 1)` };
          node.children = [...defs, { type: "element", name: "g", attributes, children }];
          node.attributes.viewBox = FIGURE.viewBox;
        },
      },
    }),
  };
}

function draw(card: string, component: FunctionComponent): string {
  return optimize(renderToStaticMarkup(createElement(component)), {
    multipass: false,
    plugins: [
      figureOnly(MIRRORED.includes(card)),
      "removeDimensions",
      "cleanupIds",
      // The paths are drawn on a grid of 1300 by 2000, where a fraction cannot be seen.
      { name: "convertPathData", params: { floatPrecision: 0 } },
    ],
  }).data;
}

async function writePokerCourts(): Promise<void> {
  // The package is made for bundlers, and Node cannot import it unaided.
  const { module: deck } = await runnerImport<Record<string, FunctionComponent>>(
    `${PACKAGE}/dist/index.esm.js`,
    { environments: { inline: { resolve: { noExternal: [PACKAGE] } } } },
  );
  await mkdir(FOLDER, { recursive: true });
  for (const card of COURTS) {
    const component = deck[card.charAt(1) + card.charAt(0).toLowerCase()];
    if (!component) throw new Error(`${PACKAGE} has no figure for ${card}`);
    await writeFile(new URL(`${card}.svg`, FOLDER), draw(card, component));
  }
}

export function courts(): Plugin {
  return {
    name: "durak-courts",
    async buildStart() {
      await Promise.all([writePokerCourts(), writeRussianDeck()]);
    },
  };
}
