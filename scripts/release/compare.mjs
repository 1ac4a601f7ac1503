import { INTENDED } from './intended.mjs';
import { withoutKey } from './json-keys.mjs';
import { maskRecording } from './masks.mjs';

for (const entry of INTENDED) {
  const isReplacement = entry.was !== undefined && entry.now !== undefined;
  const kinds = [isReplacement, entry.apartFrom, entry.newKey, entry.newPart, entry.rewritten];
  if (!entry.reason || !(entry.at instanceof RegExp) || kinds.filter(Boolean).length !== 1) {
    throw new Error(
      `an intended difference needs reason, at, and one of was with now, apartFrom, newKey, newPart or rewritten: ${entry.reason ?? entry.at}`,
    );
  }
}

const used = new Set();

export const unusedIntentions = () => INTENDED.filter((entry) => !used.has(entry));

/** The parts that differ in a way that is not intended. A side that lacks the part has `undefined`. */
export function compare({ name, drawn }, released, present) {
  const [before, after] = [released, present].map((recording) => maskRecording(recording, drawn));
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((part) => ({ heading: `${name}: ${part}`, was: before.get(part), now: after.get(part) }))
    .map((sides) => INTENDED.reduce(allow, sides))
    .filter(({ was, now }) => was !== now);
}

function allow(sides, entry) {
  if (sides.was === sides.now || sides.heading.search(entry.at) < 0) return sides;
  const allowed = { ...sides, ...apply(sides, entry) };
  if (allowed.was !== sides.was || allowed.now !== sides.now) used.add(entry);
  return allowed;
}

function apply({ was, now }, entry) {
  if (entry.rewritten) return { now: was };
  if (entry.newPart) return was === undefined ? { now: undefined } : {};
  if (was === undefined || now === undefined) return {};
  if (entry.apartFrom)
    return { was: was.replaceAll(entry.apartFrom, ''), now: now.replaceAll(entry.apartFrom, '') };
  if (entry.newKey) return { now: withoutKey(now, entry.newKey, entry.beside) };
  return { was: was.replaceAll(entry.was, entry.now) };
}
