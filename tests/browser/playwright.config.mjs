import { launchOptions } from "../support/chromium.mjs";

export default {
  outputDir: "../../test-results",
  fullyParallel: true,
  // One more than two cores, since the tests spend much of their time waiting between taps.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1180, height: 820 },
    locale: "en-GB",
    actionTimeout: 15_000,
    // Filling its cache takes longer than most tests. Those that are about it let it in.
    serviceWorkers: "block",
  },
};
