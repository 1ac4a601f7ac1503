import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/errors.ts';
import { capitalized } from '../../core/text.ts';
import { OptionFields } from '../play/options-form.tsx';
import { Alert, Button, Dialog } from '../shell/controls.tsx';
import { CopyField, Select, submitting, TextField } from '../shell/forms.tsx';
import { labelOf } from '../shell/words.ts';
import { Desk } from './desk.ts';
import { fileNameOf } from './languages.ts';
import { type Choices, commandOf, gamesOf, optionsSet } from './runs/choices.ts';
import { PATIENCE_MS } from './runs/runner.ts';

const SEEDS_INPUT = { size: 6, placeholder: '1..100 or 3,5,-8' };

export function RunForm({ desk }: { readonly desk: Desk }): VNode {
  const { game, draft, choices } = desk;
  const { seeds, seat, opponent, options, isPatient } = choices;
  const onChange = (changes: Partial<Choices>): void => draft.choose(changes);
  const [areOptionsShown, setOptionsShown] = useState(false);
  const changed = optionsSet(choices).length + Number(isPatient);
  return (
    <>
      <form class="run-form" onSubmit={submitting(() => desk.run())}>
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
          {desk.running ? (
            <Button icon="stop" onClick={() => Desk.stopAll()}>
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
            <OptionsError desk={desk} />
            <Select
              label="A slow turn"
              note="A turn that takes seconds is mostly an endless loop. The command line always allows the whole clock."
              choices={[
                { value: false, label: `Stop the run after ${PATIENCE_MS / 1000} s` },
                { value: true, label: 'Allow the whole clock' },
              ]}
              value={isPatient}
              onChange={(value) => onChange({ isPatient: value })}
            />
            <CopyField
              label="The same games on the command line"
              text={commandOf(game, choices, fileNameOf(game, draft.language))}
              wraps
            />
            <Button kind="primary" onClick={() => setOptionsShown(false)}>
              Done
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function OptionsError({ desk: { game, choices } }: { readonly desk: Desk }): VNode | null {
  try {
    gamesOf(game, { ...choices, seeds: '1' });
    return null;
  } catch (error) {
    return <Alert>{capitalized(messageOf(error))}</Alert>;
  }
}
