import type { HandIn } from './hand-in.ts';
import type { Roster, Student } from './roster.ts';
import { type Found, RosterIndex, squeezed } from './roster-index.ts';

export interface Match {
  readonly handIn: HandIn;
  readonly found: readonly Found[];
  /** Those of its authors who are not on the roster. */
  readonly strangers: readonly string[];
  /** The roster's name for the group whose work this is. */
  readonly group?: string;
}

export interface Matching {
  readonly matches: readonly Match[];
  /** Documents that are no student's only work. */
  readonly strays: readonly HandIn[];
  readonly missing: readonly Student[];
  /** Students with more than one hand-in, of which Karst picks none for the gradebook. */
  readonly doubled: ReadonlySet<Student>;
}

export function matchRoster(handIns: readonly HandIn[], roster: Roster | undefined): Matching {
  const index = roster && new RosterIndex(roster);
  const all = handIns.map(
    (handIn): Match => (index ? matchOne(handIn, index) : { handIn, found: [], strangers: [] }),
  );
  const work = withoutCopies(all.filter(({ handIn }) => !handIn.isStray));
  const sure = new Set(
    work.flatMap(({ found }) => found.flatMap(({ student, only }) => (only === 'name' ? [] : student))),
  );
  // A namesake who has left the course must not take the place of one whose id is there.
  const matches = work.map((match): Match => {
    const found = match.found.filter(({ student, only }) => only !== 'name' || !sure.has(student));
    if (found.length === match.found.length) return match;
    const namesakes = match.found.filter((one) => !found.includes(one)).map(({ student }) => student.name);
    return { ...match, found, strangers: [...match.strangers, ...namesakes] };
  });
  const [seen, doubled] = [new Set<Student>(), new Set<Student>()];
  for (const { student } of matches.flatMap(({ found }) => found))
    (seen.has(student) ? doubled : seen).add(student);
  const strays: HandIn[] = [];
  for (const match of all.filter(({ handIn }) => handIn.isStray)) {
    const isOnlyWork = match.found.length > 0 && match.found.every(({ student }) => !seen.has(student));
    if (isOnlyWork) matches.push(match);
    else strays.push(match.handIn);
    for (const { student } of isOnlyWork ? match.found : []) seen.add(student);
  }
  return {
    matches,
    strays,
    doubled,
    missing: roster?.students.filter((student) => !seen.has(student)) ?? [],
  };
}

function matchOne(handIn: HandIn, index: RosterIndex): Match {
  const ofGroup = (members: readonly Student[]): Match => ({
    handIn,
    found: members.map((student) => ({ student })),
    strangers: [],
    group: members[0]!.group,
  });
  const members = index.membersOf(handIn.name, handIn.system);
  if (members.length > 0) return ofGroup(members);
  const each = handIn.authors.map((author) => index.find(author, handIn.system));
  const found = each.flat();
  const student = found[0]?.student;
  const team = student && isGroupsCopy(handIn, student) ? index.membersOf(student.group, handIn.system) : [];
  if (team.length > 0) return ofGroup(team);
  const strangers = handIn.authors.filter((_, at) => each[at]!.length === 0);
  const names = strangers.map(({ name, ids }) => (ids[0] && name ? `${name} (${ids[0]})` : ids[0] || name));
  return {
    handIn,
    found,
    strangers: handIn.authors.length > 0 && handIn.system ? names : found.length > 0 ? [] : [handIn.name],
  };
}

/** Up to version 4.0 Moodle has a copy of a group's work for each member, as GROUP-NAME. */
function isGroupsCopy({ system, name }: HandIn, student: Student): boolean {
  const hasGroup = squeezed(student.group) !== '' || name.startsWith(`${student.group}-`);
  return system === 'Moodle' && hasGroup && squeezed(name) === squeezed(student.group + student.name);
}

function withoutCopies(matches: readonly Match[]): Match[] {
  const groups = new Set<string>();
  return matches.filter(({ handIn, group }) => {
    if (group === undefined || handIn.system !== 'Moodle') return true;
    return !groups.has(group) && groups.add(group);
  });
}
