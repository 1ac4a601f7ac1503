import type { ComponentChildren, VNode } from 'preact';
import { formatNumber, plural, shortened } from '../../../core/text.ts';
import { Alert, Button, TextButton } from '../../shell/controls.tsx';
import { goToLine } from '../editor/editor.tsx';
import type { GameInRun, Run } from '../runs/run.ts';
import { TIMEOUTS_IN_A_ROW } from '../runs/runner.ts';
import type { Call, Doubt, Fault } from '../worker/messages.ts';
import { useFirstRows } from './first-rows.tsx';
import type { RunProps } from './results.tsx';
import { SeedLink } from './seed-link.tsx';

const MESSAGE_LENGTH = 1000;
const CALLERS_SHOWN = 6;

/** Games with one kind of fault share a list. Their messages may differ in the numbers. */
function byKind(games: readonly GameInRun[], faultOf: (game: GameInRun) => Fault | undefined): GameInRun[][] {
  const kinds = new Map<string, GameInRun[]>();
  for (const game of games) {
    const fault = faultOf(game);
    const key = fault && `${fault.line} ${fault.message.replace(/0x[\da-f]+|-?\d+(, -?\d+)*/g, '#')}`;
    if (key && !kinds.get(key)?.push(game)) kinds.set(key, [game]);
  }
  return [...kinds.values()];
}

const crashesOf = ({ games }: Run): GameInRun[][] => byKind(games, ({ fault }) => fault);

/** One of each kind. */
export function faultsOf(run: Run): Fault[] {
  return run.fault ? [run.fault] : crashesOf(run).map(([first]) => first!.fault!);
}

/** Every kind of fault in a run, with the seeds that had it. */
export function Faults(props: RunProps): VNode {
  const { desk, version } = props;
  const run = version.run!;
  const bePatient = (): void => {
    desk.draft.choose({ ...run.choices, isPatient: true });
    void desk.run(version);
  };
  return (
    <>
      {run.fault && <FaultAlert {...props} fault={run.fault} />}
      {crashesOf(run).map((games) => (
        <FaultAlert key={games[0]} {...props} fault={games[0]!.fault!}>
          <Seeds {...props} games={games} turn={games[0]!.turns + 1} />
          {run.stoppedBy === 'slow-turn' && !games[0]!.outcome && (
            <div class="row">
              <span>The run was stopped there. If the bot is only slow:</span>
              <Button onClick={bePatient}>Run with the whole clock</Button>
            </div>
          )}
        </FaultAlert>
      ))}
      {run.stoppedBy === 'timeouts' && (
        <p class="stale">
          The run was stopped, as the bot ran out of time in {TIMEOUTS_IN_A_ROW} games in a row.
        </p>
      )}
      {byKind(run.games, ({ refusal }) => refusal && { message: refusal.cause }).map((games) => (
        <div key={games[0]} class="note">
          An answer was refused, and the bot was asked again: {games[0]!.refusal!.cause}.
          <Seeds {...props} games={games} turn={games[0]!.refusal!.turn} />
        </div>
      ))}
    </>
  );
}

function Seeds({ games, turn, ...props }: RunProps & { games: GameInRun[]; turn: number }): VNode {
  const [others, more] = useFirstRows(games.slice(1));
  return (
    <small class="where">
      Seed <SeedLink {...props} game={games[0]!} />, turn {formatNumber(turn)}
      {others.length > 0 && `, and ${plural(games.length - 1, 'other seed')}: `}
      {others.map((game) => (
        <span key={game}>
          <SeedLink {...props} game={game} />{' '}
        </span>
      ))}
      {more}
    </small>
  );
}

export function FaultAlert(props: RunProps & { fault: Fault; children?: ComponentChildren }): VNode {
  const { version, fault, children } = props;
  const { message, line, hint, callers = [] } = fault;
  const text = line && version.code.split('\n')[line - 1]?.trim();
  // A function that calls itself would fill the list.
  const calls = [...new Map(callers.map((call): [number, Call] => [call.line, call])).values()].filter(
    (call) => call.line !== line,
  );
  return (
    <Alert>
      <p class="fault">
        {line && (
          <>
            <LineLink {...props} line={line} word="Line" />
            {': '}
          </>
        )}
        {shortened(message, MESSAGE_LENGTH)}
      </p>
      {text && <pre class="faulty-line">{shortened(text, MESSAGE_LENGTH)}</pre>}
      {calls.slice(0, CALLERS_SHOWN).map((call) => (
        <small key={call.line} class="where">
          called from <LineLink {...props} line={call.line} />
          {call.name && `, in ${call.name}`}
        </small>
      ))}
      {hint && <p>{shortened(hint, MESSAGE_LENGTH)}</p>}
      {children}
    </Alert>
  );
}

export function LineLink({
  desk,
  version,
  line,
  word = 'line',
}: RunProps & { line: number; word?: string }): VNode {
  return (
    <TextButton
      disabled={version.language !== desk.draft.language}
      onClick={() => goToLine(desk.game, version.language, line)}
    >
      {word} {line}
    </TextButton>
  );
}

const DOUBTS: Readonly<Record<Doubt['cause'], (isPython: boolean) => string>> = {
  memory: (isPython) =>
    `it played otherwise when it was started anew. So it keeps something from one game to the next, most likely in a variable at the top level${isPython ? ' or of the class' : ''}. Tournaments and marks start it anew for each game. Keep what belongs to a game ${isPython ? 'on self' : "inside the bot's function, or add export const reusable = false"}.`,
  chance: (isPython) =>
    `it played otherwise each time. So it goes by the clock or by ${isPython ? 'chance that karst.play does not seed. Inside Bot, the functions of the random module give a seed one result' : 'Math.random. Make your random numbers from start.botSeed, and a seed has one result'}.`,
  'set-order': () =>
    "it played otherwise when its sets were gone through in another order. A set of texts or tuples has another order in a browser's Python than in yours. Go through sorted(the_set), or keep a list or a dict.",
};

/** Says why these scores may not be those of the command line. */
export function DoubtNote(props: RunProps): VNode | null {
  const { run, language } = props.version;
  if (!run!.doubt) return null;
  const { cause, seed, lines = [] } = run!.doubt;
  return (
    <div class="note" role="note">
      <b>The command line may give other scores.</b> On seed {seed} {DOUBTS[cause](language === 'python')}
      {lines.length > 0 && ' See '}
      {lines.map((line, index) => (
        <span key={line}>
          <LineLink {...props} line={line} />
          {index < lines.length - 1 ? ', ' : '.'}
        </span>
      ))}
    </div>
  );
}
