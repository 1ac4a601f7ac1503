import { quote } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { pictureText, USUAL_SIZE } from '../../core/picture.ts';
import { EndOfInput, type LineIo, type Screen } from '../../core/presenter.ts';
import { Random } from '../../core/random.ts';
import { plural } from '../../core/text.ts';
import { Adviser } from '../adviser.ts';
import { strongestBot } from '../seat.ts';
import { Fault, type Finding, type Lab, note, ok, type Trial } from './lab.ts';
import { DEPTH, type Samples } from './samples.ts';

const KEYS = [
  ...'abcdefghijklmnoprstuvwxyzHJKL0123456789 .,<>',
  ...['up', 'down', 'left', 'right', 'shift+up', 'enter', 'escape', 'tab', 'backspace'],
];
const LINES = ['', ' ', '0', '1', '2 3', '-1', '99999', '1.5', 'a', 'a1', 'y', 'n', '{}', 'é', 'constructor'];
const PRESSES = 300;
const HINT_AFTER = 12;

export async function checkScreens(lab: Lab, samples: Samples): Promise<Finding> {
  const random = new Random(5);
  const trial = lab.start(5n);
  const screens = new Screens(lab, trial);
  for (let presses = 0; presses < PRESSES && !trial.outcome; presses++) {
    const screen = screens.all[trial.seat]!;
    const action = screen.press(random.pick(KEYS));
    if (action && !isRefusal(trial.submit(action))) screens.see();
    expectText('a screen', pictureText(screen.draw(USUAL_SIZE)));
  }
  trial.forfeit(0, { status: 'crash', message: 'gone' });
  screens.end();

  // Keys pressed at random may not get far.
  const game = samples.whole[0]!;
  const again = lab.start(game.seed);
  const watchers = new Screens(lab, again);
  for (const action of game.actions.slice(0, DEPTH)) {
    again.play(action);
    watchers.see();
  }
  again.forfeit(0, { status: 'crash', message: 'gone' });
  watchers.end();

  await typeLines(lab, random);
  return lab.game.presenter.showsJson ? note('the game has no screen, so people see and type JSON') : ok();
}

class Screens {
  readonly all: readonly Screen[];

  constructor(
    private readonly lab: Lab,
    private readonly trial: Trial,
  ) {
    this.all = lab.seats.map((seat) => lab.game.presenter.screen(trial.state.options, seat));
    this.see();
  }

  see(): void {
    for (const [seat, screen] of this.all.entries()) {
      screen.see(this.trial.sight(seat));
      expectText('a screen', pictureText(screen.draw(USUAL_SIZE)));
    }
    expectText(
      'drawTruth',
      pictureText(this.lab.game.presenter.drawTruth(this.trial.state.reveal(), USUAL_SIZE)),
    );
  }

  end(): void {
    for (const screen of this.all)
      expectText("a screen's ending", screen.ending(this.trial.outcome!).join('\n'));
  }
}

function expectText(what: string, text: string): void {
  if (text.trim() === '') throw new Fault(`${what} is blank`);
  const [line] = text.match(/^.*(undefined|NaN).*$/m) ?? [];
  if (line) throw new Fault(`${what} shows ${quote(line.trim())}`);
}

async function typeLines(lab: Lab, random: Random): Promise<void> {
  const trial = lab.start(5n);
  let left = PRESSES;
  const io: LineIo = {
    write() {},
    readLine: () => (left-- > 0 ? Promise.resolve(random.pick(LINES)) : Promise.reject(new EndOfInput())),
  };
  const dialogue = lab.game.presenter.dialogue(trial.state.options, io, lab.seats);
  try {
    let error: string | undefined;
    for (let turns = 0; turns < PRESSES && !trial.outcome; turns++) {
      const step = trial.submit(await dialogue.ask(trial.seat, trial.turnMessage(trial.seat, null, error)));
      error = isRefusal(step) ? step.refused : undefined;
    }
    const last = lab.seats.map((seat) => trial.turnMessage(seat));
    if (trial.outcome) await dialogue.end(trial.outcome, last);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}

export function checkHints(lab: Lab, samples: Samples): Finding {
  const bot = strongestBot(lab.game);
  const games = lab.game.source ? samples.all : samples.whole.slice(0, 1);
  let isExplained = true;
  for (const [index, { seed, actions }] of games.entries()) {
    const trial = lab.start(seed);
    if (trial.outcome) continue;
    const advisers = lab.seats.map((seat) => new Adviser(bot, trial.startMessage(seat)));
    const length = (Math.min(HINT_AFTER, actions.length - 1) + 11 * index) % Math.min(actions.length, DEPTH);
    for (const action of actions.slice(0, length)) {
      advisers[trial.seat]!.follow(trial.turnMessage());
      trial.play(action);
    }
    const adviser = advisers[trial.seat]!;
    adviser.follow(trial.turnMessage());
    const { action, reason } = adviser.advise();
    const step = trial.submit(action);
    if (isRefusal(step)) {
      const advice = 'a bot must go by its view and lastAction, not by what it answered';
      throw new Fault(`the last action, a hint by "${bot.name}", is refused (${advice}): ${step.refused}`);
    }
    if (!/^[^\n]+$/.test(reason)) throw new Fault(`explain must give one line, not ${quote(reason)}`);
    isExplained &&= !reason.includes('{');
  }
  if (isExplained) return ok(`${plural(games.length, 'hint')} by ${bot.name}`);
  return note(`hints are shown as JSON until the bot "${bot.name}" has an explain()`);
}
