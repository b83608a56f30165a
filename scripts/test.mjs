import { join } from "node:path";
import { runAside } from "./lib/aside.mjs";
import { build, declareTypes, tsc } from "./lib/project.mjs";
import { filesIn, main, root, run, tool } from "./lib/run.mjs";
import {
  ensureChromium,
  ensurePackages,
  ensureRustLinters,
  ensureWasmTarget,
  findHeadlessShell,
} from "./lib/setup.mjs";

const node = process.execPath;

main(async () => {
  ensureWasmTarget();
  ensureRustLinters();
  run("cargo", "fmt", "--all", "--check");
  run("rustfmt", "--check", "--edition=2024", ...filesIn(join(root, "tests", "fuzz", "fuzz_targets")));

  // From the start, since installing, building and linting each leave a core idle.
  await runAside("scripts/test-rust.mjs", async () => {
    ensurePackages();
    // A browser that is asked for by name runs every test.
    if (!process.env.CHROMIUM) process.env.HEADLESS_SHELL = findHeadlessShell() ?? "";
    process.env.CHROMIUM = await ensureChromium();
    await build();
    declareTypes();

    run(node, tool("@biomejs/biome", "biome"), "check", "--error-on-warnings");
    run(node, tool("knip", "knip"));
    for (const project of ["www", "www/app/service-worker", "scripts"]) tsc("--project", project);

    const nodeTests = filesIn(join(root, "tests", "node")).filter((file) => file.endsWith(".test.mjs"));
    run(node, "--test", "--test-concurrency=2", ...nodeTests);
    run(node, tool("@playwright/test", "playwright"), "test", "--config", "tests/browser");
  });
});
