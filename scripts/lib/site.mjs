// Bundles the site. Every file but the entry points has its hash in its name, so releases cannot mix.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { build, transform } from "esbuild";
import { LANGUAGES, languageFiles, languageFolder, startSentences } from "./languages.mjs";
import { digest, dropAliases, folded, minifiedAgain, PASSES, TARGET } from "./minify.mjs";
import { root } from "./run.mjs";
import { cutTypeface, TYPEFACE_LICENCE } from "./typeface.mjs";
import { generated } from "./wasm.mjs";
import { wholeVenues } from "./whole-venues.mjs";

const www = join(root, "www");

/** @typedef {Map<string, Uint8Array | string>} Files */

/** @param {string} file */
async function minifiedCss(file) {
  return (await transform(readFileSync(file), { loader: "css", minify: true, target: TARGET })).code;
}

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await minifiedCss(path), loader: "text" })),
};

/**
 * esbuild makes a chunk for each set of importers. Making every part that loads on demand import the
 * element leaves all of the first screen in one chunk, which is one request and compresses better.
 * @type {import("esbuild").Plugin}
 */
const oneCore = {
  name: "one-core",
  setup({ onResolve, onLoad }) {
    const onDemand = new Set(languageFiles.map((file) => join(languageFolder, file)));
    onResolve({ filter: /\.js$/ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") onDemand.add(join(resolveDir, path.replace(/js$/, "ts")));
      return null;
    });
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!onDemand.has(path)) return null;
      const element = JSON.stringify(join(www, "app", "element.ts"));
      return { contents: `${readFileSync(path, "utf8")}\nimport ${element};`, loader: "ts" };
    });
  },
};

/**
 * esbuild takes the `import()` of a language to mean each file in its folder and below, and makes a chunk of every part.
 * @type {import("esbuild").Plugin}
 */
const wholeLanguages = {
  name: "whole-languages",
  setup: ({ onLoad }) =>
    onLoad({ filter: /i18n[\\/]words\.ts$/ }, ({ path }) => {
      const loaders = languageFiles.map((file) => `"${basename(file, ".ts")}": () => import("./languages/${file}")`);
      const contents = readFileSync(path, "utf8").replace(/import\(`.+?`\)/, `({ ${loaders} })[code]()`);
      return { contents, loader: "ts" };
    }),
};

/** @param {Map<string, string>} scripts @param {string} [core] the chunk of the first screens, if it is among them */
async function minifyFurther(scripts, core) {
  for (const [name, script] of scripts)
    scripts.set(name, minifiedAgain(name, name === core ? await folded(script) : script));
  if (core) dropAliases(scripts, core);
}

/**
 * Adds a bundle to `files`, and returns the name of its entry point and of what that imports at once.
 * @param {Files} files @param {string} entry @param {string} name @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(files, entry, name, constants, options = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]));
  const { outputFiles, metafile } = await build({
    entryPoints: [join(www, entry)],
    entryNames: name,
    outdir: join(root, "dist"),
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "esm",
    // wasm-bindgen lists a snippet once for each function that it imports from it.
    logOverride: { "duplicate-object-key": "silent" },
    target: TARGET,
    define: { ...define, "process.env.NODE_ENV": '"production"' },
    ...options,
    plugins: [cssAsText, ...(options.plugins ?? [])],
    write: false,
    metafile: true,
  });
  const scripts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  // Not a classic script: a further pass leaves accents unescaped, and only a module is sure to be read as UTF-8.
  if (options.minify && options.format !== "iife" && !options.banner?.js) {
    const core = Object.keys(metafile.outputs).find((path) => metafile.outputs[path].inputs["www/app/session.ts"]);
    await minifyFurther(scripts, core && basename(core));
  }
  for (const [name, script] of scripts) files.set(name, script);
  const [path, { imports }] = Object.entries(metafile.outputs).filter(
    ([, output]) => output.entryPoint === `www/${entry}`,
  )[0];
  return [path, ...imports.filter(({ kind }) => kind === "import-statement").map((each) => each.path)].map((each) =>
    basename(each),
  );
}

/** @param {Files} files @param {string} name @param {string} extension @param {Uint8Array} bytes */
function addHashed(files, name, extension, bytes) {
  const hashed = `${name}-${digest(bytes).slice(0, 8)}.${extension}`;
  files.set(hashed, bytes);
  return `./${hashed}`;
}

/** @param {Files} files @param {string} name */
const addWasm = (files, name) => addHashed(files, name, "wasm", readFileSync(join(generated, `${name}_bg.wasm`)));

/** Returns the constants of www/platform/typeface.ts. @param {Files} files */
async function addTypeface(files) {
  const basic = await cutTypeface("basic");
  const western = await cutTypeface("western");
  const central = await cutTypeface("central");
  return {
    BASIC_FONT: addHashed(files, "font-basic", "woff2", basic.bytes),
    WESTERN_FONT: addHashed(files, "font-western", "woff2", western.bytes),
    CENTRAL_FONT: addHashed(files, "font-central", "woff2", central.bytes),
    FONT_RANGES: { basic: basic.range, western: western.range, central: central.range },
  };
}

/** What the service worker keeps. @param {Files} files */
function describeRelease(files) {
  // The relay's client is large, and of no use offline.
  const kept = [...files].filter(([name]) => !name.startsWith("mqtt-"));
  const list = kept.map(([name, content]) => ({
    name,
    revision: digest(content).slice(0, 12),
    // Code must be this release's to the byte. Hosts do rewrite pages and pictures, which is harmless.
    digest: [".js", ".wasm"].includes(extname(name)) ? digest(content) : undefined,
  }));
  return { id: digest(JSON.stringify(list)).slice(0, 12), files: list };
}

/**
 * @param {string} folder is emptied first
 * @param {{ development?: boolean, banner?: string }} options A development build has the contact sheet, and no
 * service worker to hide a change. A `banner` goes on top of every script, which makes a different release for tests,
 * and spares it the further passes.
 */
export async function buildSite(folder, { development = false, banner = "" } = {}) {
  /** @type {Files} */
  const files = new Map();
  // Hashed names are made before the further passes, so they must be told of those, which drop the comment.
  const footer = { js: `// ${PASSES}` };
  const common = { banner: { js: banner }, footer, minify: !development };
  const constants = {
    RULES_WASM: addWasm(files, "rules"),
    FULL_WASM: addWasm(files, "full"),
    LANGUAGES,
    OFFLINE: !development,
  };
  await bundle(files, "engine/index.ts", "engine", constants, common);
  const [worker] = await bundle(files, "play/background/worker.ts", "worker-[hash]", constants, common);
  const typeface = await addTypeface(files);
  const split = { ...common, splitting: true, plugins: [wholeVenues, oneCore, wholeLanguages] };
  const first = await bundle(
    files,
    "app/element.ts",
    "derby-days",
    { ...constants, ...typeface, WORKER_SCRIPT: `./${worker}` },
    split,
  );
  const start = await startSentences();
  const classic = { ...common, format: /** @type {const} */ ("iife") };
  await bundle(files, "app/page/page.ts", "app", { ...constants, CANNOT_LOAD: start.cannotLoad }, classic);
  await bundle(files, "app/page/cannot-load.ts", "cannot-load", { CANNOT_LOAD_IN: start.cannotLoadIn }, classic);

  const preloads = [
    ...first.map((file) => `<link rel="modulepreload" href="${file}">`),
    // Without `crossorigin`, to match the request in www/engine/wasm-file.ts.
    `<link rel="preload" href="${constants.RULES_WASM}" as="fetch">`,
    `<link rel="preload" href="${typeface.BASIC_FONT}" as="font" crossorigin>`,
  ];
  files.set(
    "index.html",
    readFileSync(join(root, "index.html"), "utf8")
      .replace("<!-- no script -->", start.noScript)
      .replace("<!-- preloads -->", preloads.join("\n    ")),
  );
  files.set("style.css", await minifiedCss(join(root, "style.css")));
  const assets = join(www, "app", "page", "static");
  for (const file of readdirSync(assets)) files.set(file, readFileSync(join(assets, file)));
  if (development) {
    await bundle(files, "app/contact-sheet/contact-sheet.ts", "contact-sheet", constants, common);
    files.set("contact-sheet.html", readFileSync(join(www, "app", "contact-sheet", "contact-sheet.html")));
  } else {
    await bundle(
      files,
      "app/service-worker/service-worker.ts",
      "sw",
      { RELEASE: describeRelease(files) },
      { format: "iife" },
    );
  }
  // After the service worker's list is made, as play needs neither.
  files.set("no-script.html", start.noScriptPage);
  files.set("LICENSE-FONT.txt", readFileSync(TYPEFACE_LICENCE));

  mkdirSync(folder, { recursive: true });
  for (const old of readdirSync(folder)) if (!files.has(old)) rmSync(join(folder, old), { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}
