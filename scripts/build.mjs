import { build, declareTypes } from "./lib/project.mjs";
import { main } from "./lib/run.mjs";
import { ensurePackages } from "./lib/setup.mjs";

main(async () => {
  // npm runs this in the middle of installing, when a second install would pull the packages from under it.
  ensurePackages({ trustInstalled: process.argv.includes("--as-installed") });
  await build();
  declareTypes();
});
