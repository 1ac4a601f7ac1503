import { describe, expect, test } from 'vitest';
import { scriptedIo, startMatch } from '../../../../test/support/games.ts';
import { fight, kata, scene, sitAt } from '../../../../test/support/rogue.ts';
import { lineText } from '../../../core/picture.ts';
import { EndOfInput } from '../../../core/presenter.ts';
import { ITEMS } from '../content/items.ts';
import { rogue } from '../game.ts';

const spanOf = (person, glyph: string) =>
  person
    .draw()
    .board.flat()
    .find(({ text }) => text.includes(glyph));

describe('the screen', () => {
  test.each([
    ['arrows, hjkl and wasd move', '@.. ...', ['right', 'j', 'd', 'w', 'h'], '.@. ...'],
    ['a run follows a passage round its bends', '#### @..# ##.# ##..', ['L'], '#### ...# ##.# ##.@'],
    ['a run stops at a side passage', '@.... ##.##', ['shift+right'], '..@.. ##.##'],
    ['a run stops before an item', '@...h.', ['D'], '...@h.'],
    ['a run stops before poison and chasms', '@..:', ['D'], '..@:'],
    ['exploring fetches an item', '@.#h #...', ['e'], '..#@ #...'],
    ['exploring keeps out of poison', '@ph', ['e'], '@ph'],
    ['a corner key takes two steps, round a wall', '@. #.', ['pagedown'], '.. #@'],
    ['a corner key slides along a wall', '@. ##', ['pagedown'], '.@ ##'],
    ['a corner key keeps out of poison', '@p :.', ['pagedown'], '@p :.'],
    ['a corner key takes one step with a monster near', '@.. ..R', ['pagedown'], '... @.R'],
    ['a corner key is no blow', '@. .R', ['pagedown'], '@. .R'],
    ['> walks to the stairs', '@..>', ['>'], '...@'],
    ['looking can send the hero somewhere', '@.. ...', ['x', 'right', 'right', 'down', 'enter'], '... ..@'],
    ['a number aims a throw, and then lets go', 'B::@:R', ['2', '2'], 'B::@:.'],
  ])('%s', (_, before, keys, after) => {
    const game = fight(before, { asleep: true });
    sitAt(game).press(...keys);
    game.expectBoard(after);
  });

  test('exploring sees a whole level, and stops when a monster shows', () => {
    const game = scene(`@${'.'.repeat(20)}O`);
    const person = sitAt(game);
    person.press('e');
    expect(game.view.monsters).toHaveLength(1);
    expect(game.view.hero.col).toBeLessThan(17);
    const empty = scene('@..+..."..# .###.####.. ....+..#...');
    sitAt(empty).press('e');
    expect(empty.view.terrain.join('')).not.toContain(' ');
  });

  test('exploring goes round a sleeper, and keeps it on the map when it is out of sight', () => {
    const game = fight('...T... .#####. .#####. ..@....', { asleep: true });
    game.match.state.world.monsters[0].statuses = [{ name: 'stunned', turns: 99 }];
    const person = sitAt(game);
    person.press('a', 'a', 'w', 'w', 'w', 's', 's');
    expect([game.view.monsters, spanOf(person, 'T').tone]).toEqual([[], 'dim']);
    person.press('e');
    expect(game.view.hero.col).toBeGreaterThan(4);
  });

  test.each([
    ['h.@...R', 'Not with the rat after you. Press z to let it come.'],
    ['h.@.R', 'Not with the rat after you. Press z to let it come.'],
    ['h.@R', 'Not with the rat next to you. Fight it, or step away.'],
    ['R...@K.h', 'Not with the kobold next to you. Fight it, or step away.'],
    ['h.@.H', 'Not with the hound after you.'],
    ['h.@...A', 'Not with the archer after you.'],
    ['h.@::B', 'Not with the bat after you. Press z to let it come.'],
    ['h.@:K .....', 'Not with the kobold after you. Press z to let it come.'],
    ['h.@:A', 'Not with the archer after you.'],
    ['h.@::C', 'Not with the cave boar after you.'],
    ['h.@...N', 'Not with the necromancer after you.'],
  ])('exploring does not begin in %s, and z is suggested only where it is harmless', (drawing, remark) => {
    const game = fight(drawing);
    const person = sitAt(game);
    person.press('e');
    expect([game.view.turn, person.messages().at(-1)]).toEqual([0, remark]);
  });

  test.each([
    ['h..@:K', 'e', '@...:K'],
    ['>..@:K', '>', '@...:K'],
    ['@.....> ::::::: ...O...', '>', '......@ ::::::: ...O...'],
    ['@...... ::::::: ...K...', 'D', '......@ ::::::: ...K...'],
  ])('in %s, %s goes on past a hunter that cannot reach the hero', (before, key, after) => {
    const game = fight(before);
    sitAt(game).press(key);
    game.expectBoard(after);
  });

  test('a hunter that is cut off hides no other', () => {
    const person = sitAt(fight('K:@...R'));
    person.press('e');
    expect(person.messages().at(-1)).toBe('Not with the rat after you. Press z to let it come.');
  });

  test('on a marked cell, the remark says so', () => {
    const person = sitAt(fight('h.@O'));
    person.press('.', 'e');
    expect(person.messages().at(-1)).toBe('Not now: your cell is about to be hit.');
  });

  test.each([
    ['@R', 0],
    ['@.B', 0],
    ['@....A', 0],
    ['@.... ....A', 1],
    ['@.....H', 2],
  ])('z in %s stops before the hero is hit', (drawing, turns) => {
    const game = fight(drawing);
    const person = sitAt(game);
    person.press('z');
    expect([game.view.turn, game.view.hero.hp]).toEqual([turns, 24]);
    person.press('z');
    expect([game.view.turn, person.messages().at(-1)]).toEqual([
      turns,
      'Waiting would get you hit. Press . to wait all the same.',
    ]);
  });

  test.each([
    ['@.......R', '@.R......', 6],
    ['@:..R', '@:..R', 12],
    ['@....', '@....', 1],
  ])('z waits in %s while a hunter is on its way', (before, after, turns) => {
    const game = fight(before);
    sitAt(game).press('z');
    game.expectBoard(after);
    expect(game.view.turn).toBe(turns);
  });

  test('a bump costs no turn in the adventure, and one in the kata', () => {
    const games = [scene('@#'), kata('@#')];
    for (const game of games) sitAt(game).press('right');
    expect(games.map(({ view }) => view.turn)).toEqual([0, 1]);
  });

  test.each([
    ['@:', 24, /fall to the next level/],
    ['@p', 24, /would be poisoned/],
    ['@T', 2, /would be your death/],
  ])('a move in %s must be made twice', (board, hp, warning) => {
    const game = fight(board, { hp });
    const person = sitAt(game);
    person.press('right');
    expect([game.view.turn, person.messages().at(-1)]).toEqual([0, expect.stringMatching(warning)]);
    person.press('right');
    expect(game.view.turn).toBe(1);
  });

  test.each([
    ['@R', 9, '.', 'You are badly hurt! Press 1 to drink a potion.'],
    ['@s', 24, 'd', 'To wield it, press i and its letter.'],
  ])('in %s the right key is named', (board, hp, key, tip) => {
    const person = sitAt(fight(board, { hp }));
    person.press(key);
    expect(person.messages().at(-1)).toBe(tip);
  });

  test('the log folds repeats within a turn and between turns', () => {
    const person = sitAt(fight('R@R', { hp: 30 }));
    person.press('.', '.', '.');
    expect(person.messages().at(-1)).toBe('The rat bites you for 2 (x2). (x3)');
  });

  test('looking tells of a monster and of the attack that is coming', () => {
    const person = sitAt(fight('.@O'));
    person.press('.');
    expect(person.draw().board.map(lineText)[0]).toMatch(/^!@O/);
    person.press('x');
    expect(person.messages()[0]).toMatch(/^Ogre: .* smash for \d+ next turn\. Its club/);
  });

  test('enclosed floor has another colour than open floor', () => {
    const tones = sitAt(scene('###... @..... ###...'))
      .draw()
      .board[1].filter(({ text }) => text.includes('·'));
    expect(tones.map(({ text }) => text.length)).toEqual([2, 3]);
    expect(tones[0].tone).not.toBe(tones[1].tone);
  });

  test('a status shows on whoever has it, in colour and in words', () => {
    const person = sitAt(fight('@p.T', { carries: 'i' }));
    person.press('right', 'right', 'right');
    expect([spanOf(person, '@').tone, spanOf(person, 'T').tone]).toEqual(['poison', 'frost']);
    expect(person.draw().panel.map(lineText).join()).toMatch(/poisoned.*frozen/);
  });

  test('a level, a crowd and a full pack fit 80 columns', () => {
    const fits = ({ board, panel = [[]] }) => {
      const widest = (lines) => Math.max(...lines.map((line) => lineText(line).length));
      expect(widest(board) + widest(panel)).toBeLessThanOrEqual(78);
      expect(Math.max(board.length, panel.length)).toBeLessThanOrEqual(18);
    };
    fits(sitAt({ match: startMatch(rogue) }).draw());
    const carries = [...ITEMS.values()].flatMap(({ glyph, onTouch }) => (onTouch ? [] : glyph)).join('');
    const person = sitAt(fight('RBKSAPJ CHO@GNT ZZZZZZD', { carries }));
    fits(person.draw());
    person.press('i');
    fits(person.draw());
  });

  test('the ending names the cause of death', () => {
    const game = fight('@O', { hp: 5 });
    const person = sitAt(game);
    person.press('.', '.', '.');
    expect(person.screen.ending(game.match.outcome)).toEqual([
      "Killed by an ogre's smash at depth 1, The Cellars.",
      'Score 1,000, with 0 kills in 2 turns, and hero level 1.',
    ]);
  });
});

describe('the classic dialogue', () => {
  async function transcript({ match }, lines: string[]) {
    const io = scriptedIo(lines);
    const dialogue = rogue.presenter.dialogue(match.state.options, io, [0]);
    try {
      for (let error: string | undefined; !match.outcome; ) {
        error = match.submit(await dialogue.ask(0, match.turnMessage(0, null, error))).refused;
      }
      dialogue.end(match.outcome, [match.turnMessage(0)]);
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
    }
    return io.output.split(/^> \n?/m);
  }

  test('prints the board and the prompt after each command, in any letter case', async () => {
    const game = kata('@h .D');
    const said = await transcript(game, [
      'RIGHT',
      ' Inv ',
      'Use  H',
      'use h',
      'up',
      'left',
      'dance',
      'down',
      'right',
    ]);
    expect(said[0]).toMatch(
      /^@h\n\.D\nHP 10\/10.*\nType up, down, left or right.*dragon \(D\) appears, with 25 HP\.\n$/,
    );
    expect(said.slice(1).map((text) => text.split('\n').toSpliced(2, 1).join('|'))).toEqual([
      '.@|.D|You go east. You pick up a potion. It restores all HP.|',
      '.@|.D|You carry: potion (h) x1.|',
      '.@|.D|You drink a potion.|',
      '.@|.D|You carry no potion.|',
      '.@|.D|You cannot go that way.|',
      '@.|.D|You go west.|',
      expect.stringMatching(/^@\.\|\.D\|Unknown command "dance"\. Type up/),
      '..|@D|You go south.|',
      expect.stringMatching(/You die\.\|Killed by a dragon\.\|Score 0.*\|The game starts again\./),
    ]);
    // Neither `inv` nor a mistake took a turn.
    expect(game.view.turn).toBe(6);
  });

  test('can look, aim, wait and descend in the adventure', async () => {
    const game = fight('R:>@:O');
    const said = await transcript(game, ['look', 'use k 0 0', 'wait', 'left', 'descend']);
    expect(said[1]).toContain('R at 0 0. Rat: 5/5 HP');
    expect(said[2]).toContain('You kill the rat.');
    expect(game.view.depth).toBe(2);
  });
});
