// Makes one file of each venue. Left alone, esbuild puts the art that venues share with each other, or with their small
// pictures, in many chunks, of which a first roll would fetch more than it needs.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

const board = join(root, "www", "board");
const vignettes = join(board, "venues", "vignettes.ts");

/** The paths of the modules that come with the element, and of the venues that it can fetch. */
async function survey() {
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
  const fetched = metafile.inputs["www/board/venues/index.ts"].imports.filter(({ kind }) => kind === "dynamic-import");
  return {
    first: new Set(Object.keys(metafile.inputs).map((path) => join(root, path))),
    venues: fetched.map(({ path }) => join(board, "venues", path.replace(/js$/, "ts"))),
  };
}

/**
 * Gives each venue, and the vignettes, a copy of its own of the board's modules that the element lacks, so those must hold no state.
 * @type {import("esbuild").Plugin}
 */
export const wholeVenues = {
  name: "whole-venues",
  async setup({ onResolve, onLoad }) {
    const { first, venues } = await survey();
    const owners = new Set([...venues, vignettes]);
    onResolve({ filter: /\.js$/ }, ({ path, importer, resolveDir, pluginData }) => {
      const file = join(resolveDir, path.replace(/js$/, "ts"));
      const suffix = pluginData ?? (owners.has(importer) && `?${basename(importer, ".ts")}`);
      return suffix && file.startsWith(board) && !first.has(file) ? { path: file, suffix } : null;
    });
    onLoad({ filter: /\.ts$/ }, ({ path, suffix }) =>
      suffix ? { contents: readFileSync(path), loader: "ts", pluginData: suffix } : null,
    );
  },
};
