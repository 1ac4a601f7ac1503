import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/errors.ts';
import { capitalized, formatNumber } from '../../core/text.ts';
import { heirOf, lastHolderOf, THEN } from '../../referee/play-on.ts';
import { type Replay, recordReplay } from '../../referee/replay.ts';
import { strongestBot } from '../../referee/seat.ts';
import type { Timeline } from '../../referee/timeline.ts';
import { usePlayedOut } from '../play/played-out.ts';
import { takeOver } from '../play/start-game.ts';
import { Alert, Button, Dialog } from '../shell/controls.tsx';
import { CopyField, Select } from '../shell/forms.tsx';
import { ownGameCards } from '../shell/own-games.ts';
import { labelOf } from '../shell/words.ts';
import { downloadReplay, fileNameOf } from './files.ts';

interface PlayOnProps {
  readonly timeline: Timeline;
  readonly moment: number;
  /** A bot has finished the game. `note` says which, and from where. */
  onPlayed(replay: Replay, note: string): void;
  onClose(): void;
}

/** Hands the seat to act to the person, to a built-in bot, or by a command to the user's own. */
export function PlayOnDialog({ timeline, moment, onPlayed, onClose }: PlayOnProps): VNode {
  const { game, setup, seed, moves, replay } = timeline;
  const seat = moves[moment]?.seat ?? timeline.at(moment).seat;
  const turn = moves[moment]?.turn ?? replay.actions.length + 1;
  const [bot, setBot] = useState(strongestBot(game).name);
  const [isPlaying, setPlaying] = useState(false);
  const [error, setError] = useState<string>();
  const builtIns = builtInsOf(timeline);
  const actions = timeline.actionsBefore(moment);

  const isMidTurn = moves[moment - 1]?.turn === turn;
  const place = `${isMidTurn ? 'within ' : ''}turn ${formatNumber(turn)}`;

  const bots = builtIns.with(seat, bot);
  const finish = (played: Timeline | Error): void => {
    setPlaying(false);
    if (played instanceof Error) {
      setError(`${bot} could not play on: ${played.message}`);
      return;
    }
    const names = replay.seats.map((name, index) =>
      lastHolderOf(name) === bots[index] ? name : moment === 0 ? bots[index]! : name + THEN + bots[index],
    );
    onPlayed(recordReplay(played.end(), names), `From ${place}, ${bot} played on.`);
  };
  const playMyself = (): void => {
    try {
      takeOver(
        { setup, seed, actions },
        builtIns.map((name, index) => (index === seat ? null : name)),
      );
    } catch (thrown) {
      setError(`The game cannot go on from here: ${messageOf(thrown)}`);
    }
  };

  const rival = game.seats.length > 1 ? `, and ${builtIns[1 - seat]} has the other seat` : '';
  const isOwnGame = ownGameCards().some(({ id }) => id === game.id);
  return (
    <Dialog title={`Play on from ${place}`} onClose={onClose}>
      <div class="stack">
        <p class="dim">
          {labelOf(game.seats[seat]!.name)} is to move{rival}. The replay stays as it is.
        </p>
        <Button kind="primary" icon="play" autofocus onClick={playMyself}>
          Play on myself
        </Button>
        <div class="with-button">
          <Select
            label="Or a built-in bot"
            choices={game.bots.map(({ name }) => ({ value: name, label: name }))}
            value={bot}
            onChange={(name) => {
              setPlaying(false);
              setBot(name);
            }}
          />
          <Button icon={isPlaying ? 'stop' : 'eye'} onClick={() => setPlaying(!isPlaying)}>
            {isPlaying ? 'Stop' : 'Let it play'}
          </Button>
          <small class="dim" role="status">
            {isPlaying ? (
              <BotsAtPlay {...{ timeline, bots, actions }} onDone={finish} />
            ) : (
              capitalized(game.bots.find(({ name }) => name === bot)!.summary)
            )}
          </small>
        </div>
        {error && <Alert>{error}.</Alert>}
        <CopyField
          wraps
          label="Or your own bot, in a terminal"
          note={`Put its path in place of BOT${isOwnGame ? ", and the game's in place of GAME" : ''}.${isMidTurn ? ' The command starts where this turn began.' : ''}`}
          text={`karst run ${isOwnGame ? 'GAME' : game.id} --from ${fileNameOf(replay)} --turn ${turn} --bot BOT`}
        />
        <Button icon="download" onClick={() => downloadReplay(replay)}>
          Download {fileNameOf(replay)}
        </Button>
      </div>
    </Dialog>
  );
}

interface BotsProps {
  readonly timeline: Timeline;
  readonly bots: string[];
  readonly actions: readonly unknown[];
  onDone(played: Timeline | Error): void;
}

/** The bots play for as long as this is shown. */
function BotsAtPlay({ timeline: { setup, seed }, bots, actions, onDone }: BotsProps): VNode {
  const played = usePlayedOut(setup, seed, bots, true, actions);
  useEffect(() => played && onDone(played), [played]);
  return <>Playing to the end…</>;
}

/** By seat: the built-in bot that had it, or else the strongest. */
function builtInsOf({ game, replay }: Timeline): string[] {
  return replay.seats.map((_, seat) => heirOf(game, replay, seat).bot ?? strongestBot(game).name);
}
