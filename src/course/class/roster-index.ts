// Finds the student on the roster whom a download names. In doubt it finds nobody.

import { fileError, quote } from '../../core/errors.ts';
import type { Author, System } from './hand-in.ts';
import type { Roster, Student } from './roster.ts';

/** Shorter ids would be found by chance inside a name such as `hw12-ada`. */
const SHORTEST_ID_IN_A_NAME = 3;

export interface Found {
  readonly student: Student;
  /** What the teacher should check, if the id and the name did not both agree. */
  readonly only?: 'id' | 'name';
}

const folded = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
const wordsOf = (name: string): string[] => folded(name).match(/[\p{L}\p{N}]+/gu) ?? [];
export const squeezed = (name: string): string => wordsOf(name).join('');
/** A spreadsheet drops a number's leading zeros. */
export const plainId = (id: string): string => id.toLowerCase().replace(/^0*(\d+)$/, '$1');

/** Keeps what tells "C++" from "C#" and "1-11" from "11-1", and drops what people type in several ways. */
const spellingOf = (group: string): string =>
  folded(group)
    .replace(/[\s_-]+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');

class Index {
  private readonly students = new Map<string, Set<Student>>();

  add(key: string, student: Student): void {
    if (key !== '') this.students.set(key, (this.students.get(key) ?? new Set()).add(student));
  }

  get(key: string): Student[] {
    return [...(this.students.get(key) ?? [])];
  }
}

export class RosterIndex {
  private readonly byMainId = new Index();
  private readonly byAnyId = new Index();
  private readonly byName = new Index();
  private readonly byGroup = new Index();
  private readonly bySqueezedGroup = new Index();

  constructor(private readonly roster: Roster) {
    for (const student of roster.students.concat(roster.testStudent ?? [])) {
      this.byMainId.add(plainId(student.ids[0] ?? ''), student);
      for (const id of student.ids) {
        for (const form of [id, id.split('@')[0]!]) this.byAnyId.add(plainId(form), student);
      }
      // The family name may come first or last.
      const words = wordsOf(student.name);
      for (const at of words.keys())
        this.byName.add([...words.slice(at), ...words.slice(0, at)].join(''), student);
      this.byGroup.add(spellingOf(student.group), student);
      this.bySqueezedGroup.add(squeezed(student.group), student);
    }
  }

  /** Those of the group that a hand-in is named after. Throws where it may as well be named after an outsider. */
  membersOf(name: string, system: System | undefined): Student[] {
    const [spelt, alike] = [this.byGroup.get(spellingOf(name)), this.bySqueezedGroup.get(squeezed(name))];
    const isOneGroup = new Set(alike.map(({ group }) => spellingOf(group))).size === 1;
    // Canvas keeps only a name's letters and digits.
    const members = isOneGroup ? alike : system === 'Canvas' ? [] : spelt;
    const holders = system === undefined && members.length > 0 ? this.byAnyId.get(plainId(name)) : [];
    const outsider = holders.find((student) => !members.includes(student));
    if (!outsider) return members;
    const cause = `the submission ${quote(name)} is named after a group, and after the id of ${quote(outsider.name)}`;
    const advice = 'give the groups other names, or take their column out if students handed in alone';
    throw fileError(this.roster.path, `${cause}; ${advice}`, outsider.rows[0]);
  }

  find(author: Author, system: System | undefined): Found[] {
    if (system === undefined) return this.findInName(author.name);
    const { name, ids } = author;
    const doubt = (student: Student): Found => ({ student, only: isAlike(name, student) ? undefined : 'id' });
    if (system === this.roster.columns.system) return this.byMainId.get(plainId(ids[0] ?? '')).map(doubt);
    const namesakes = this.byName.get(squeezed(name));
    for (const id of ids) {
      const holders = this.byAnyId.get(plainId(id));
      const likely = namesakes.length > 0 ? holders.filter((one) => namesakes.includes(one)) : holders;
      // Moodle's number stands in no list but its own worksheet, so it can only be there by chance.
      if (likely.length === 1 && (system !== 'Moodle' || isAlike(name, likely[0]!))) return likely.map(doubt);
    }
    return namesakes.length === 1 ? [{ student: namesakes[0]!, only: 'name' }] : [];
  }

  /** For a plain folder: an item may be named after a student, an id, or the ids of a group among other words. */
  private findInName(name: string): Found[] {
    const whole = [this.byAnyId.get(plainId(name)), this.byName.get(squeezed(name))].find(
      (all) => all.length > 0,
    );
    if (whole) return whole.length === 1 ? [{ student: whole[0]! }] : [];
    const parts = name.split(/[\s_,&+-]+/).filter(({ length }) => length >= SHORTEST_ID_IN_A_NAME);
    const holders = parts.map((part) => this.byAnyId.get(plainId(part))).filter(({ length }) => length === 1);
    return [...new Set(holders.flat())].map((student) => ({ student }));
  }
}

function isAlike(name: string, student: Student): boolean {
  const words = wordsOf(student.name);
  const telling = words.filter(({ length }) => length > 1);
  return name === '' || (telling.length > 0 ? telling : words).some((word) => squeezed(name).includes(word));
}
