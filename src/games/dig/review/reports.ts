/** How many different reports these probes can give. Each is then one tunnel that can be guessed rightly. */
export function reportsOf(paths: readonly (readonly number[])[], probes: readonly number[]): number {
  const isProbed = new Set(probes);
  const reportOn = (path: readonly number[]): string =>
    path
      .flatMap((vertex, index) => {
        const next = path[index + 1];
        const isSeen = next !== undefined && (isProbed.has(vertex) || isProbed.has(next));
        // An edge is known by its lower end, and by which way it runs.
        return isSeen ? 2 * Math.min(vertex, next) + Number(Math.abs(vertex - next) === 1) : [];
      })
      .sort((a, b) => a - b)
      .join();
  return new Set(paths.map(reportOn)).size;
}

/** The same probes less each that the others make needless. */
export function withoutNeedless(paths: readonly (readonly number[])[], probes: readonly number[]): number[] {
  const reports = reportsOf(paths, probes);
  return probes.reduce(
    (kept, probe) => {
      const fewer = kept.filter((other) => other !== probe);
      return reportsOf(paths, fewer) === reports ? fewer : kept;
    },
    [...probes],
  );
}
