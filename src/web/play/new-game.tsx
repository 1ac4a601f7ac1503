import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/errors.ts';
import { optionsForPeople } from '../../core/options.ts';
import { parseSeed } from '../../core/seeds.ts';
import { capitalized } from '../../core/text.ts';
import { explainMatch } from '../../referee/fate.ts';
import { checkPlayable } from '../../referee/setup.ts';
import { Alert, Button, Dialog } from '../shell/controls.tsx';
import { Select, submitting, TextField } from '../shell/forms.tsx';
import { labelOf } from '../shell/words.ts';
import { type GameChoice, setupOf, shortSeed } from './game-choice.ts';
import { OptionFields, settingsOf, textsOf } from './options-form.tsx';

interface NewGameProps {
  /** The game before, whose players and options are offered again. */
  readonly choice: GameChoice;
  onStart(choice: GameChoice): void;
  onClose(): void;
}

export function NewGameDialog({ choice, onStart, onClose }: NewGameProps): VNode {
  const { game } = choice;
  const [bots, setBots] = useState(choice.bots);
  const [seed, setSeed] = useState('');
  const [texts, setTexts] = useState(() => textsOf(choice.settings));
  const [error, setError] = useState<string>();
  const players = [
    { value: null, label: 'A person' },
    ...game.bots.map(({ name }) => ({ value: name, label: `Bot: ${name}` })),
  ];

  function start(): void {
    try {
      const settings = settingsOf(game, texts);
      const next = { game, bots, settings, seed: seed.trim() ? parseSeed(seed) : shortSeed() };
      checkPlayable(setupOf(next), next.seed);
      onStart(next);
    } catch (thrown) {
      setError(capitalized(messageOf(thrown)));
    }
  }

  return (
    <Dialog title={`A new game of ${game.title}`} onClose={onClose}>
      <form class="stack" onSubmit={submitting(start)}>
        {game.decidingSeat !== undefined && <p class="dim">{explainMatch(game)}</p>}
        <div class="fields">
          {game.seats.map(({ name }, seat) => (
            <Select<string | null>
              key={name}
              label={labelOf(name)}
              note={capitalized(
                game.bots.find((bot) => bot.name === bots[seat])?.summary ?? 'at this screen',
              )}
              choices={players}
              value={bots[seat] ?? null}
              onChange={(bot) => setBots(bots.with(seat, bot))}
            />
          ))}
          <TextField
            label="Seed"
            note="One seed always gives the same world"
            input={{ placeholder: 'random' }}
            value={seed}
            onChange={setSeed}
          />
        </div>
        {bots.length > 1 && bots[0] !== bots[1] && (
          <Button icon="swap" onClick={() => setBots(bots.toReversed())}>
            Swap roles
          </Button>
        )}
        <OptionFields
          game={game}
          texts={texts}
          defaults={bots.includes(null) ? optionsForPeople(game, {}) : {}}
          onChange={setTexts}
        />
        {error && <Alert>{error}</Alert>}
        <Button kind="primary" icon="play" submits>
          {bots.includes(null) ? 'Start' : 'Watch'}
        </Button>
      </form>
    </Dialog>
  );
}
