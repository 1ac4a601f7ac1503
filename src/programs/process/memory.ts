import { writeFileSync } from 'node:fs';
import { figureIn, readProcFile } from './proc.ts';
import type { ProcessTree } from './process-tree.ts';

/** What runtimes say when an allocation fails. */
const OUT_OF_MEMORY =
  /MemoryError|bad_alloc|out of memory|allocation failed|failed to allocate|cannot allocate memory|insufficient memory|could not reserve enough space|memory allocation of \d+ bytes failed/i;

/** The last words of a runtime stand this near the end of stderr, a native stack trace included. */
const LAST_WORDS_LENGTH = 8192;

export function tellsOfNoMemory(stderr: string): boolean {
  return OUT_OF_MEMORY.test(stderr.slice(-LAST_WORDS_LENGTH));
}

/** Whether one member has ever held more than `limitMb`, or all of them do now. Mapped files are free. */
export function holdsMoreThan(tree: ProcessTree, limitMb: number): boolean {
  const limitKb = limitMb * 1024;
  const members = tree.recentMembers();
  let totalKb = 0;
  for (const pid of members) {
    const status = readProcFile(`${pid}/status`);
    if (field(status, 'VmHWM') - field(status, 'RssFile') > limitKb) return true;
    totalKb += field(status, 'RssAnon') + field(status, 'RssShmem');
  }
  if (totalKb <= limitKb) return false;
  // That sum counts the pages shared after a fork twice. This one does not, but is slow.
  const shares = members.map((pid) => readProcFile(`${pid}/smaps_rollup`));
  return shares.reduce((kb, text) => kb + field(text, 'Pss_Anon') + field(text, 'Pss_Shmem'), 0) > limitKb;
}

/** Where a container runs out of memory, the kernel then ends this process or a child of it, and not Karst. */
export function offerToMemoryKiller(pid: number): void {
  try {
    writeFileSync(`/proc/${pid}/oom_score_adj`, '1000');
  } catch {
    // It has ended already, or the system has no such setting.
  }
}

function field(text: string, name: string): number {
  return figureIn(text, `${name}:`) ?? 0;
}
