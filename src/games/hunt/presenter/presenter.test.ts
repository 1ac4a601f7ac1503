import { expect, test } from 'vitest';
import { scriptedIo, startMatch } from '../../../../test/support/games.ts';
import { lineText, pictureText } from '../../../core/picture.ts';
import { hunt } from '../game.ts';

const SIZE = { width: 80, height: 23 };
const CAVE = { start: 1, guard: 7, pits: [3], bats: [] };

function play(keys: string[], map: object = CAVE) {
  const match = startMatch(hunt, { map: [JSON.stringify(map)] });
  const screen = hunt.presenter.screen(match.state.options, 0);
  screen.see(match.sight(0));
  for (const key of keys) {
    const action = screen.press(key);
    if (action && match.submit(action)) screen.see(match.sight(0));
  }
  const picture = screen.draw(SIZE);
  const labels = picture.board.flatMap((line) => lineText(line).match(/[!-~]+/g) ?? []);
  return { match, picture, labels: labels.sort() };
}

test.each([
  ['b', 'move 8'],
  ['B', 'shoot 8'],
  ['s c', 'shoot 5'],
  ['s escape c', 'move 5'],
  ['up enter', 'move 5'],
  ['8 s enter', 'shoot 8'],
  ['a 1 0 enter', 'move 10'],
  ['a 3 1 enter', 'move 1'],
])('the keys %s give %s', (keys, action) => {
  const { type, room } = play(keys.split(' ')).match.actions.at(-1);
  expect(`${type} ${room}`).toBe(action);
});

test('the chart has the rooms seen so far, with what was sensed in them', () => {
  const { labels, picture } = play(['a', 'a', 'b']);
  expect(labels).toEqual(['1', '10?', '11?', '2~', '3?', '5?', '7?', '@8!']);
  expect(pictureText(picture)).toContain('You smell something terrible nearby');
});

const path = (rooms: number) => Array.from({ length: rooms - 1 }, (_, room) => [room + 1, room + 2]);
const star = (rooms: number) => Array.from({ length: rooms - 1 }, (_, room) => [1, room + 2]);

test.each([
  ['two rooms', path(2), 2],
  ['a corridor', path(40), 40],
  ['a star', star(14), 14],
  ['a corridor too long to draw whole', path(5000), 24],
])('%s is drawn with every label legible', (_, edges, rooms) => {
  const { match, labels } = play([], { edges, start: 1, guard: 2, pits: [], bats: [] });
  expect(labels).toEqual(expect.arrayContaining(['2?', '@1!']));
  const { board } = hunt.presenter.drawTruth(match.state.reveal(), SIZE);
  const numbers = board.flatMap((line) => lineText(line).match(/\d+/g) ?? []).map(Number);
  expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: rooms }, (_, room) => room + 1));
});

test('the classic game tells events, and describes the room again after a bad answer', async () => {
  const match = startMatch(hunt, { map: [JSON.stringify(CAVE)] });
  const io = scriptedIo(['m', '3', 'm', '2']);
  const dialogue = hunt.presenter.dialogue(match.state.options, io, [0]);
  const turn = { ...match.turnMessage(), events: [{ type: 'missed' }, { type: 'rumble' }] };
  expect(await dialogue.ask(0, turn)).toEqual({ type: 'move', room: 2 });
  expect(io.output).toMatch(
    /^Your arrow missed!\nYou heard a rumbling in a nearby cavern\.\n-{41}\nYou are in room 1\..*NO PATH.*room 1\./s,
  );
});
