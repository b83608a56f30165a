import { launchOptions } from "../support/chromium.mjs";

export default {
  outputDir: "../../test-results",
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
