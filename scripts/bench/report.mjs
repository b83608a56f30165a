export const median = (values) => percentile(values, 0.5);
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/**
 * The clock counts waiting for a busy machine, and `cpuMs` counts the compiler's threads too. Each can only
 * overstate how long an idle machine would take, so `ms` is the lesser.
 */
export function timed(task) {
  const [used, began] = [process.cpuUsage(), performance.now()];
  const value = task();
  const clockMs = performance.now() - began;
  const { user, system } = process.cpuUsage(used);
  const cpuMs = (user + system) / 1000;
  return { value, ms: Math.min(clockMs, cpuMs), cpuMs };
}

/** Prints a figure, beside its target if it has one. A miss fails the run. */
export function report(what, figure, target, met) {
  console.log(`${target ? (met ? "ok  " : "MISS") : "    "} ${what}: ${figure}${target ? ` (target: ${target})` : ""}`);
  if (target && !met) process.exitCode = 1;
}
