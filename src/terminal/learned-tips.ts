import { z } from 'zod';
import { parseJson } from '../core/json.ts';
import { KIB } from '../core/limits.ts';
import type { Learned } from '../referee/coach.ts';
import { readSourceFile, writeFileAtomically } from '../system/files.ts';
import { dataPath } from '../system/paths.ts';

const FORMAT = 1;
const stored = z.object({ format: z.number(), learned: z.array(z.string()).catch([]) });

const path = (): string => dataPath('tips.json');

function readTips(): z.infer<typeof stored> {
  try {
    return stored.parse(parseJson(readSourceFile(path(), 64 * KIB, 'the list of tips')));
  } catch {
    // At worst a tip is shown once more.
    return { format: FORMAT, learned: [] };
  }
}

export const LEARNED_TIPS: Learned = {
  read: () => readTips().learned,
  write(learned) {
    if (readTips().format > FORMAT) return;
    try {
      writeFileAtomically(path(), `${JSON.stringify({ format: FORMAT, learned })}\n`);
    } catch {
      // A disk that takes nothing is reported when the game is saved.
    }
  },
};
