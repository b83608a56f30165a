// Makes one file of each venue. Left alone, esbuild puts the art that venues share with each other, or with their small
// pictures, in many chunks, of which a first roll would fetch more than it needs.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

const board = join(root, "www", "board");
const loader = join(board, "venues", "index.ts");

/** The paths of the modules that come with the element. */
async function firstModules() {
  /** @type {import("esbuild").Plugin} */
  const nothingLater = {
    name: "nothing-later",
    setup: ({ onResolve }) =>
      onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null)),
  };
  const { metafile } = await build({
    entryPoints: [join(root, "www", "app", "element.ts")],
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    loader: { ".css": "empty" },
    plugins: [nothingLater],
    logLevel: "error",
    write: false,
    metafile: true,
  });
  return new Set(Object.keys(metafile.inputs).map((path) => join(root, path)));
}

/**
 * Gives each venue a copy of its own of the board's modules that the element lacks, so those must hold no state.
 * @type {import("esbuild").Plugin}
 */
export const wholeVenues = {
  name: "whole-venues",
  async setup({ onResolve, onLoad }) {
    const first = await firstModules();
    const venues = new Set();
    onResolve({ filter: /\.js$/ }, ({ kind, path, importer, resolveDir, pluginData }) => {
      const file = join(resolveDir, path.replace(/js$/, "ts"));
      if (importer === loader && kind === "dynamic-import") venues.add(file);
      const suffix = venues.has(importer) ? `?${basename(importer, ".ts")}` : pluginData;
      return suffix && file.startsWith(board) && !first.has(file) ? { path: file, suffix } : null;
    });
    onLoad({ filter: /\.ts$/ }, ({ path, suffix }) =>
      suffix ? { contents: readFileSync(path), loader: "ts", pluginData: suffix } : null,
    );
  },
};
