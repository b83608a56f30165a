// Installs what is missing, or says the command that would. It imports no npm package.

import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Advice, attempt, fingerprint, isFresh, output, root } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensurePackages({ trustInstalled = false } = {}) {
  if (trustInstalled && existsSync(join(root, "node_modules", "esbuild"))) return;
  const stamp = join(root, "node_modules", ".derby-days-installed");
  const lock = fingerprint("package-lock.json");
  if (isFresh(stamp, lock)) return;
  console.error("Installing npm packages…");
  if (!attempt("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund")) {
    throw new Advice("The npm packages could not be installed. Check the network, then run: npm ci");
  }
  writeFileSync(stamp, lock);
}

export function ensureWasmTarget() {
  const libraries = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (libraries === null) {
    throw new Advice(
      "Rust is not installed. Get it from https://rustup.rs, on Linux or macOS with:\n" +
        "  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh",
    );
  }
  if (existsSync(libraries) || attempt("rustup", "target", "add", WASM_TARGET)) return;
  throw new Advice(
    `Rust's WebAssembly target is missing. Run: rustup target add ${WASM_TARGET}\n` +
      `Without rustup: micromamba install -c conda-forge rust rust-std-${WASM_TARGET}`,
  );
}

export function ensureRustLinters() {
  if (output("cargo", "clippy", "--version") && output("cargo", "fmt", "--version")) return;
  if (!attempt("rustup", "component", "add", "clippy", "rustfmt")) {
    throw new Advice("Clippy or rustfmt is missing. Run: rustup component add clippy rustfmt");
  }
}

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs Debian packages where that needs no password. @param {string[]} packages */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  return attempt("apt-get", "update", "-qq") && attempt("apt-get", "install", "-y", "-qq", ...packages);
}

/** The path of a Chromium: the one named in CHROMIUM, the system's, or Playwright's own. */
export async function ensureChromium() {
  const named = process.env.CHROMIUM;
  if (named && !existsSync(named)) throw new Advice(`CHROMIUM names ${named}, which does not exist.`);
  const { chromium } = await import("@playwright/test");
  const usualPlaces = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ];
  const find = () => named || onPath("chromium", "chromium-browser", "google-chrome") || usualPlaces.find(existsSync);
  if (!find() && !aptInstall("chromium")) attempt("npm", "exec", "--", "playwright", "install", "chromium");
  const found = find();
  if (found) return found;
  throw new Advice(
    "Chromium is missing. Run: sudo apt-get install chromium\n" +
      "or: npx playwright install chromium\nor set CHROMIUM to the path of a Chrome or Chromium.",
  );
}

/** The path of Chromium's headless shell, if it can be had. Tests take half the processor time in it. */
export function findHeadlessShell() {
  const shell = "chromium-headless-shell";
  if (!onPath(shell)) aptInstall(shell);
  return onPath(shell);
}
