import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { OptionFields } from '../play/options-form.tsx';
import { Button, Dialog } from '../shell/controls.tsx';
import { Select, submitting, TextField } from '../shell/forms.tsx';
import { labelOf } from '../shell/words.ts';
import type { BenchRun } from './bench-run.ts';
import type { Draft } from './drafts.ts';
import { choicesOf, commandOf } from './run-request.ts';

const SEEDS_INPUT = { size: 6, placeholder: '1..100 or 3,5,-8' };

interface RunFormProps {
  readonly game: Game;
  readonly draft: Draft;
  readonly benchRun?: BenchRun;
  onChange(changes: Partial<Draft>): void;
  onRun(): void;
}

export function RunForm({ game, draft, benchRun, onChange, onRun }: RunFormProps): VNode {
  const { seeds, seat, opponent, options } = choicesOf(game, draft);
  const [areOptionsShown, setOptionsShown] = useState(false);
  const changed = Object.values(options).filter((text) => text.trim() !== '').length;
  return (
    <>
      <form class="run-form" onSubmit={submitting(onRun)}>
        <TextField
          label="Seeds"
          input={SEEDS_INPUT}
          value={seeds}
          onChange={(text) => onChange({ seeds: text })}
        />
        {game.seats.length > 1 && (
          <>
            <Select
              label="Your seat"
              choices={game.seats.map(({ name }, value) => ({ value, label: labelOf(name) }))}
              value={seat}
              onChange={(value) => onChange({ seat: value })}
            />
            <Select
              label="Against"
              choices={game.bots.map(({ name }) => ({ value: name, label: name }))}
              value={opponent}
              onChange={(value) => onChange({ opponent: value })}
            />
          </>
        )}
        <div class="row">
          <Button icon="options" onClick={() => setOptionsShown(true)}>
            Options{changed > 0 && ` (${changed})`}
          </Button>
          {benchRun?.isRunning ? (
            <Button icon="stop" onClick={() => benchRun.stop()}>
              Stop
            </Button>
          ) : (
            <Button kind="primary" icon="play" submits>
              Run
            </Button>
          )}
        </div>
      </form>
      {areOptionsShown && (
        <Dialog title={`Options of ${game.title}`} onClose={() => setOptionsShown(false)}>
          <div class="stack reference">
            <OptionFields game={game} texts={options} onChange={(texts) => onChange({ options: texts })} />
            <section>
              <h3>The same games on the command line</h3>
              <pre>{commandOf(game, draft)}</pre>
            </section>
            <Button kind="primary" onClick={() => setOptionsShown(false)}>
              Done
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
