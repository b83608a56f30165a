import { launchOptions } from "../support/chromium.mjs";

/** These are not about motion, and on a machine with no GPU its frames are a quarter of their cost. */
const STILL =
  /\/(analysis|designer|devices|double-taps|element|hosts|languages|menus|offline|package|released|storage|text-fits|together|typeface)\.spec/;

export default {
  outputDir: "../../test-results",
  // It is all plain JavaScript, which Babel would go through for nothing in each worker.
  build: { external: ["**/*"] },
  projects: [
    { name: "still", testMatch: STILL, use: { reducedMotion: "reduce" } },
    { name: "moving", testIgnore: STILL },
  ],
  fullyParallel: true,
  // Twice two cores, since the tests spend half their time waiting between taps.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { ...launchOptions, executablePath: process.env.HEADLESS_SHELL || launchOptions.executablePath },
    viewport: { width: 1180, height: 820 },
    locale: "en-GB",
    actionTimeout: 15_000,
    // Filling its cache takes longer than most tests. Those that are about it let it in.
    serviceWorkers: "block",
  },
};
