import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { plural } from '../../core/text.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import type { Reporter } from '../reporter.ts';
import type { Entrant } from '../tournament/entrants.ts';
import { FileHold, versionOf } from '../tournament/file-hold.ts';
import { readHead } from '../tournament/game-file.ts';
import type { KeptGames, Sitting } from './examiner.ts';
import { hashOfBot, keyOfTest, roundsIn } from './identity.ts';
import type { MarkingHead, Points } from './marking-file.ts';
import type { Pars } from './pars.ts';
import type { MarkingTest } from './tests.ts';

interface HeldTest {
  readonly id: number;
  /** By the place of the seed in the test's list. */
  readonly rounds: readonly number[];
  readonly seats: readonly number[];
  /** Its id among the entrants. */
  readonly opponent: number | null;
  readonly pars: Pars;
}

/** A marking's hold on its file. Games of earlier submissions and tests stay in it, and count again if those return. */
export class MarkingWriter {
  /** By name. */
  private readonly tests = new Map<string, HeldTest>();
  /** By entrant: the id of its lineup for each test and seat, and how many of their games are stored. */
  private readonly entrants = new Map<string, { readonly lineups: Map<string, number>; kept: number }>();

  private constructor(private readonly held: FileHold) {}

  static hold(path: string, game: Game): MarkingWriter {
    const setup = { game: game.id, rulesVersion: game.rulesVersion, options: {} };
    const check = (head: MarkingHead): void => {
      if (head.setup.game !== game.id)
        throw fileError(path, `its marking is of ${head.setup.game}, not ${game.id}`);
    };
    const held = new FileHold(path, 'marking', () => ({ setup, versions: [versionOf(game, 1)] }), check);
    const versions = held.versionsWith(game, readHead<MarkingHead>(held.sqlite).terms.versions!);
    held.amendHead({ setup, versions });
    return new MarkingWriter(held);
  }

  /** The secret that an earlier run drew, or else this one from now on. */
  keepSecret(drawn: string): string {
    const { secret = drawn } = readHead<MarkingHead>(this.held.sqlite).terms;
    this.held.amendHead({ secret });
    return secret;
  }

  setTests(tests: readonly MarkingTest[], opponents: ReadonlyMap<string | undefined, PreparedBot>): void {
    const { sqlite } = this.held;
    sqlite.transaction(() => {
      for (const test of tests) {
        const bot = opponents.get(test.opponent);
        const hash = bot && hashOfBot(bot);
        const key = keyOfTest(test, bot?.kind === 'built-in' ? `${bot.name} ${hash}` : hash);
        sqlite.run(
          'INSERT INTO tests (key, name) VALUES (?, ?) ON CONFLICT DO NOTHING',
          key,
          JSON.stringify(test.name),
        );
        const [row] = sqlite.all<{ id: number; seeds: string; pars: string }>(
          'SELECT id, seeds, pars FROM tests WHERE key = ?',
          key,
        );
        const seeds: string[] = JSON.parse(row!.seeds);
        const rounds = roundsIn(seeds, test.seeds);
        sqlite.run(
          'UPDATE tests SET seeds = ?, rounds = ?, is_open = ?, place = ? WHERE id = ?',
          ...[JSON.stringify(seeds), JSON.stringify(rounds), Number(test.isOpen), this.tests.size, row!.id],
        );
        const opponent = bot ? this.held.entrantId(bot.name, hash!) : null;
        this.tests.set(test.name, {
          id: row!.id,
          rounds,
          seats: test.seats,
          opponent,
          pars: JSON.parse(row!.pars),
        });
      }
    });
  }

  parsOf({ name }: MarkingTest): Pars {
    return this.tests.get(name)!.pars;
  }

  keepPars(tests: readonly MarkingTest[]): void {
    for (const { name, pars } of tests)
      if (pars)
        this.held.sqlite.run(
          'UPDATE tests SET pars = ? WHERE id = ?',
          JSON.stringify(pars),
          this.tests.get(name)!.id,
        );
  }

  get path(): string {
    return this.held.sqlite.path;
  }

  /** Makes these the entrants. */
  enter(entrants: readonly Pick<Entrant, 'name' | 'bot' | 'failure'>[]): void {
    const { held } = this;
    const entries = entrants.map((entrant) => ({
      ...entrant,
      hash: entrant.bot ? hashOfBot(entrant.bot) : '',
    }));
    held.sqlite.transaction(() => {
      held.amendHead({ points: null });
      held.setEntrants(entries);
      for (const { name, hash, bot } of entries) if (bot) this.schedule(name, held.entrantId(name, hash));
    });
  }

  /** Says how much of the entrants' marking is done already. */
  tellKept({ say }: Reporter): void {
    const kept = this.countKept();
    if (kept > 0) say(`${plural(kept, 'game is', 'games are')} in ${this.path} already.`);
  }

  /** Adds one entrant to those that the file has, as a course does with each hand-in. */
  admit(bot: PreparedBot): KeptGames {
    const { held } = this;
    held.sqlite.transaction(() => {
      const id = held.entrantId(bot.name, hashOfBot(bot));
      held.sqlite.run('UPDATE entrants SET is_current = 1 WHERE id = ?', id);
      this.schedule(bot.name, id);
    });
    const games = this.gamesOf(bot.name);
    this.entrants.delete(bot.name);
    return games;
  }

  /** Of one entrant, or of all. */
  countKept(name?: string): number {
    const entrants = name === undefined ? [...this.entrants.values()] : [this.entrants.get(name)!];
    return entrants.reduce((sum, { kept }) => sum + kept, 0);
  }

  gamesOf(name: string): KeptGames {
    const { lineups } = this.entrants.get(name)!;
    const fixtureOf = ({ test, place, seat }: Sitting): { lineup: number; round: number } => {
      const { id, rounds } = this.tests.get(test.name)!;
      return { lineup: lineups.get(`${id} ${seat}`)!, round: rounds[place]! };
    };
    return {
      find: (sitting) => {
        const { lineup, round } = fixtureOf(sitting);
        const [row] = this.held.sqlite.all<{ id: number; result: string }>(
          'SELECT id, result FROM games JOIN records ON game = id WHERE lineup = ? AND round = ?',
          ...[lineup, round],
        );
        return row && { ...JSON.parse(row.result), id: row.id };
      },
      keep: (sitting, played) => this.held.record(fixtureOf(sitting), played),
    };
  }

  keepPoints(points: readonly Points[]): void {
    this.held.amendHead({ points });
  }

  close(): void {
    this.held.close();
  }

  private schedule(name: string, own: number): void {
    const { sqlite } = this.held;
    const entrant = { lineups: new Map<string, number>(), kept: 0 };
    for (const { id: test, seats, opponent, rounds } of this.tests.values()) {
      const counted = new Set(rounds);
      for (const seat of seats) {
        const [lineup] = sqlite.all<{ id: number }>(
          `INSERT INTO lineups (first, second, test, seat, is_current) VALUES (?, ?, ?, ?, 1)
           ON CONFLICT DO UPDATE SET is_current = 1 RETURNING id`,
          ...[opponent, opponent].with(seat, own),
          ...[test, seat],
        );
        entrant.lineups.set(`${test} ${seat}`, lineup!.id);
        const stored = sqlite.all<{ round: number }>('SELECT round FROM games WHERE lineup = ?', lineup!.id);
        entrant.kept += stored.filter(({ round }) => counted.has(round)).length;
      }
    }
    this.entrants.set(name, entrant);
  }
}
