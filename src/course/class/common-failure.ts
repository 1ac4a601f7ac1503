/** A warning, if most of a class failed in one way. `causes` has one for each who handed in, or undefined. */
export function commonFailure(_causes: readonly (string | undefined)[]): string | undefined {
  return undefined;
}
