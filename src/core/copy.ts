/** An object of the same class with the same fields, but for `changes`. It does not work on `#private` fields. */
export function copyWith<Original extends object>(original: Original, changes: object): Original {
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original, changes);
}
