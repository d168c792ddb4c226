/**
 * Runs something and times it. Waiting for a core inflates the clock, and the runtime's helper threads inflate the
 * process's CPU time, so the lesser of the two is nearest to what the work took.
 */
export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const cpuBefore = process.cpuUsage();
  const before = performance.now();
  const value = work();
  const elapsedMs = performance.now() - before;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { value, ms: Math.min(elapsedMs, (user + system) / 1000 || elapsedMs) };
}
