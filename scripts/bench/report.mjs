export const median = (values) => percentile(values, 0.5);
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** `ms` is by the clock. `cpuMs` leaves out waiting for a busy machine, but counts the compiler's threads too. */
export function timed(task) {
  const [used, began] = [process.cpuUsage(), performance.now()];
  const value = task();
  const ms = performance.now() - began;
  const { user, system } = process.cpuUsage(used);
  return { value, ms, cpuMs: (user + system) / 1000 };
}

/** Prints a figure, beside its target if it has one. A miss fails the run. */
export function report(what, figure, target, met) {
  console.log(`${target ? (met ? "ok  " : "MISS") : "    "} ${what}: ${figure}${target ? ` (target: ${target})` : ""}`);
  if (target && !met) process.exitCode = 1;
}
