import { formatNumber, plural } from '../../core/text.ts';
import { type Reporter, someNames } from '../reporter.ts';
import type { Entrant } from './entrants.ts';
import type { TournamentFile } from './tournament-file.ts';

export function tellChanges(file: TournamentFile, entrants: readonly Entrant[], { say }: Reporter): void {
  const before = new Map(file.entrants().map(({ name, hash }) => [name, hash]));
  if (before.size === 0) return;
  const differing = entrants.filter(({ name, hash }) => before.get(name) !== hash).map(({ name }) => name);
  const changes = {
    New: differing.filter((name) => !before.has(name)),
    Changed: differing.filter((name) => before.has(name)),
    Gone: [...before.keys()].filter((name) => !entrants.some((entrant) => entrant.name === name)),
  };
  for (const [kind, names] of Object.entries(changes)) {
    if (names.length > 0) say(`${kind} since the last run: ${someNames(names)}.`);
  }
  const late = file.lateAmong(entrants);
  if (differing.some((name) => late.has(name))) {
    say('The seeds were revealed before this change, so its author may have known them.');
  }
}

export function tellSize(file: TournamentFile, entrants: readonly Entrant[], { say }: Reporter): void {
  const { games: played, planned } = file.progress();
  const failed = entrants.filter(({ failure }) => failure).map(({ name }) => name);
  if (failed.length > 0) say(`Cannot play, for the reasons given with the standings: ${someNames(failed)}.`);
  const field = `${plural(entrants.length - failed.length, 'entrant')} on ${plural(file.terms.seeds.length, 'seed')}`;
  const left = played > 0 ? `, of which ${formatNumber(planned - played)} left to play` : '';
  say(`${field}: ${plural(planned, 'game')}${left}.`);
}
