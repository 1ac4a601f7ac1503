import { join } from 'node:path';
import { expect, test } from 'vitest';
import { term } from '../../../../test/support/term.ts';
import { Sqlite } from '../../tournament/sqlite.ts';
import { markAndCompare } from './marker.ts';

test.each(['marks', 'similar'])(
  'a course.db that is damaged while the site is up stops the report of %s, which says why',
  async (kind) => {
    const { course, store, folder, handIn } = await term();
    await handIn(1);
    store.reports.ask(kind);
    const disk = new Sqlite(join(folder, 'course.db'), 'rw');
    disk.run("UPDATE students SET name = CAST(x'41ff' AS TEXT) WHERE id = 1");
    disk.close();
    await markAndCompare({ course, logFault: () => {} });
    expect(store.reports.headOf(kind).error).toContain('course.db: the file is damaged');
    expect(store.reports.bodyOf(kind)).toBeNull();
  },
);
