import type { Dialogue, LineIo } from '../../../core/presenter.ts';
import { Console } from '../classes/console.ts';
import { Narrator } from '../classes/narrator.ts';
import { Player } from '../classes/player.ts';
import { Room } from '../classes/room.ts';
import { type Ending, HAZARDS, type Hunt } from '../schemas.ts';
import { ENDING_LINES, EVENT_LINES, SENSE_LINES } from './wording.ts';

/** A room that looks and smells as the view says. The real one would give the hazards away. */
function roomSeenIn({ room: number, exits, senses }: Hunt['view']): Room {
  const room = new Room(number);
  for (const exit of exits) room.connect(new Room(exit));
  for (const hazard of senses) room.neighbors[0]!.add(hazard);
  return room;
}

export function dialogue(io: LineIo): Dialogue<Hunt> {
  const narrator = new Narrator(io);
  const player = new Player();
  const prompts = new Console(player, narrator);
  const chosen: Hunt['action'][] = [];
  for (const hazard of HAZARDS) player.sense(hazard, () => narrator.say(SENSE_LINES[hazard]));
  for (const type of ['move', 'shoot'] as const) {
    player.action(type, ({ number }) => chosen.push({ type, room: number }));
  }
  const tell = (events: readonly Hunt['event'][]): void => {
    for (const { type } of events) narrator.say(EVENT_LINES[type]);
  };

  return {
    async ask(_seat, { view, events }) {
      tell(events);
      player.enter(roomSeenIn(view));
      while (chosen.length === 0) {
        prompts.showRoomDescription();
        await prompts.askPlayerToAct();
      }
      return chosen.pop()!;
    },
    end({ ending }, [last]) {
      return narrator.tellStory(() => {
        tell(last?.events ?? []);
        narrator.finishStory(ENDING_LINES[ending as Ending]);
      });
    },
  };
}
