import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError, messageOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { optionsForPeople } from '../../core/options.ts';
import { capitalized } from '../../core/text.ts';
import { explainMatch } from '../../referee/fate.ts';
import type { RoomKeys, RoomRequest } from '../../server/messages.ts';
import { OptionFields, type OptionTexts, settingsOf } from '../play/options-form.tsx';
import { CATALOG } from '../shell/catalog.ts';
import { Alert, Button } from '../shell/controls.tsx';
import { Segments, Select, submitting } from '../shell/forms.tsx';
import { useTitle } from '../shell/hooks.ts';
import { href, navigate, type PageProps, rewriteAddress } from '../shell/router.ts';
import { askServer, serverOffers } from '../shell/server.ts';
import { labelOf } from '../shell/words.ts';
import { NameField, useName } from './name-field.tsx';
import { keepKey, newToken } from './seat-keys.ts';

const GAMES_FOR_TWO = CATALOG.games.filter(({ seats }) => seats.length === 2);

/** `#/online/GAME` opens a room. */
export default function InvitePage({ args: [id] }: PageProps): VNode {
  useTitle('Play online');
  const [game, setGame] = useState(() => (id === undefined ? GAMES_FOR_TWO[0]! : CATALOG.find(id)));
  const [name, setName] = useName();
  if (!serverOffers('online'))
    throw new InputError('Online games need a server: start one with karst serve.');
  if (!GAMES_FOR_TWO.includes(game)) throw new InputError(`${game.title} is not a game for two.`);
  return (
    <div class="page narrow stack">
      <h1>Play online</h1>
      <p class="dim">You get one link for a friend to play by, and one for anyone who wants to watch.</p>
      <div class="card stack">
        <Segments<Game>
          label="Game"
          choices={GAMES_FOR_TWO.map((value) => ({ value, label: value.title }))}
          value={game}
          onChange={(chosen) => {
            setGame(chosen);
            rewriteAddress(href(['online', chosen.id]));
          }}
        />
        <p>
          {game.summary} {explainMatch(game)}
        </p>
        <RoomForm key={game.id} game={game} name={name} onName={setName} />
      </div>
    </div>
  );
}

interface RoomFormProps {
  readonly game: Game;
  readonly name: string;
  onName(name: string): void;
}

function RoomForm({ game, name, onName }: RoomFormProps): VNode {
  const [seat, setSeat] = useState(0);
  const [texts, setTexts] = useState<OptionTexts>({});
  const [error, setError] = useState<string>();

  async function openRoom(): Promise<void> {
    const token = newToken();
    const request: RoomRequest = { game: game.id, options: settingsOf(game, texts), seat, name, token };
    const { room, invitation } = await askServer<RoomKeys>('rooms', {
      method: 'POST',
      body: JSON.stringify(request),
    });
    navigate(href(['room', room, invitation]));
    keepKey({ room, token, name, invitation });
  }

  return (
    <form
      class="stack"
      onSubmit={submitting(() =>
        openRoom().catch((thrown: unknown) => setError(capitalized(messageOf(thrown)))),
      )}
    >
      <div class="fields">
        <NameField name={name} onChange={onName} />
        <Select
          label="You play"
          note="Sides change after each game"
          choices={game.seats.map((facts, value) => ({
            value,
            label: `${labelOf(facts.name)}, ${value === 0 ? 'first' : 'second'}`,
          }))}
          value={seat}
          onChange={setSeat}
        />
      </div>
      <OptionFields game={game} texts={texts} defaults={optionsForPeople(game, {})} onChange={setTexts} />
      {error && <Alert>{error}</Alert>}
      <Button kind="primary" icon="link" submits>
        Make an invitation
      </Button>
    </form>
  );
}
