/**
 * The ways in which this checkout is meant to differ from the release. Each entry has a `reason`, and `at`: a
 * pattern for the heading of a difference, which reads `CASE: 2. COMMAND -> PART`. Then it has one of these:
 *
 * - `was` and `now`. The release's text `was`, a string or a global pattern, now reads `now`.
 * - `newKey`. A JSON document, or a line that is one, has a key at this path that the release lacks. Dots part
 *   the path, and `*` is any key or index. `beside` may give keys and values that the same object must have.
 * - `newPart: true`. The release has no such part at all, as with a file that it did not write.
 *
 * All else in the part must still be the same. For example:
 *
 *     { reason: 'Bots are told the date.', at: /-> file seen\.jsonl$/, newKey: 'date', beside: { type: 'start' } },
 *     { reason: 'It names the flag.', at: /karst run hunt -n 0 -> stderr$/, was: 'the count', now: '--count' },
 */
export const INTENDED = [];
