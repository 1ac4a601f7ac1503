import { sha256Hex } from '../../../core/hash.ts';
import { drawSecret } from '../../../system/secrets.ts';
import type { Sqlite } from '../../tournament/sqlite.ts';
import { drawPseudonym } from './pseudonyms.ts';

export interface Enrolled {
  readonly id: number;
  readonly key: string;
  readonly name: string;
  readonly rosterId: string;
  readonly pseudonym: string;
  readonly link: string;
  readonly extension: number | null;
  readonly isDropped: 0 | 1;
}

const STUDENTS = `
  SELECT id, key, name, roster_id AS rosterId, pseudonym, link, extension, is_dropped AS isDropped FROM students`;

export class Students {
  constructor(private readonly sqlite: Sqlite) {}

  /** In the order in which they were added, with those who were dropped. */
  all(): Enrolled[] {
    return this.sqlite.all(`${STUDENTS} ORDER BY id`);
  }

  active(): Enrolled[] {
    return this.all().filter(({ isDropped }) => !isDropped);
  }

  byId(id: number): Enrolled | undefined {
    return this.sqlite.all<Enrolled>(`${STUDENTS} WHERE id = ?`, id)[0];
  }

  byKey(key: string): Enrolled | undefined {
    return this.sqlite.all<Enrolled>(`${STUDENTS} WHERE key = ?`, key)[0];
  }

  byLink(link: string): Enrolled | undefined {
    return this.sqlite.all<Enrolled>(
      `${STUDENTS} WHERE link_hash = ? AND NOT is_dropped`,
      sha256Hex(link),
    )[0];
  }

  add({ key, name, rosterId }: Pick<Enrolled, 'key' | 'name' | 'rosterId'>): number {
    const isTaken = (pseudonym: string): boolean =>
      this.sqlite.all('SELECT 1 FROM students WHERE pseudonym = ?', pseudonym).length > 0;
    const link = drawSecret();
    return this.sqlite.run(
      'INSERT INTO students (key, name, roster_id, pseudonym, link, link_hash) VALUES (?, ?, ?, ?, ?, ?)',
      ...[key, name, rosterId, drawPseudonym(isTaken), link, sha256Hex(link)],
    );
  }

  identify(id: number, { key, name, rosterId }: Pick<Enrolled, 'key' | 'name' | 'rosterId'>): void {
    this.sqlite.run(
      'UPDATE students SET key = ?, name = ?, roster_id = ? WHERE id = ?',
      key,
      name,
      rosterId,
      id,
    );
  }

  setDropped(id: number, isDropped: boolean): void {
    this.sqlite.run('UPDATE students SET is_dropped = ? WHERE id = ?', Number(isDropped), id);
  }

  extend(id: number, until: number | null): void {
    this.sqlite.run('UPDATE students SET extension = ? WHERE id = ?', until, id);
  }

  replaceLink(id: number): void {
    const link = drawSecret();
    this.sqlite.run('UPDATE students SET link = ?, link_hash = ? WHERE id = ?', link, sha256Hex(link), id);
  }

  /** 0 if nobody has one. */
  lastExtension(): number {
    const sql = 'SELECT ifnull(max(extension), 0) AS until FROM students WHERE NOT is_dropped';
    return this.sqlite.all<{ until: number }>(sql)[0]!.until;
  }
}
