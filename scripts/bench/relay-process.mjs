// The built-in relay in a process of its own, so that its memory can be told from that of its clients.

import { startRelay } from "../../tests/support/relay.mjs";

const { relay, url } = await startRelay();
process.on("message", () => {
  // Buffers are let go only by a second collection.
  gc();
  gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ ...relay.load, liveMb: (heapUsed + external) / 2 ** 20, residentMb: rss / 2 ** 20 });
});
process.on("disconnect", () => process.exit());
process.send(url);
