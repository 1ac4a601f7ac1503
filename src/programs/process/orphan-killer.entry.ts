// Outlives the thread that started it by a moment, to end the bots which that thread could not: its input
// closes however the thread goes, by SIGKILL too. It reads lines of `watch MARK [PID]` and `forget MARK`.
import { createInterface } from 'node:readline';
import { ProcessTree } from './process-tree.ts';

const leaders = new Map<string, number | undefined>();

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const [verb, mark = '', leader] = line.split(' ');
    if (verb === 'watch') leaders.set(mark, Number(leader) || undefined);
    else leaders.delete(mark);
  }
} finally {
  for (const [mark, leader] of leaders) new ProcessTree(mark, leader).kill();
}
