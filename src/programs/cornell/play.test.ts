import { describe, expect, it } from 'vitest';
import { karst, karstJson, scratch } from '../../../test/support/cli.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { FORMS } from './forms.ts';

const FIND = '1:3,trgt:2\n0,0,0,0,ENTRANCE=1-1\n1,0,1,0,FLOOR=0-1,2-1\n2,0,2,0,ORB=1-1\n';
// The exit has tiles to its east and south. All ids but 7 share a bucket of a table with 16.
const SCRAM = `2:3,trgt:48
48,0,1,0,ENTRANCE=16-1,32-2,7-1
7,0,0,0,FLOOR=48-1
32,0,2,100,FLOOR=48-2
16,1,1,30,FLOOR=48-1
`;

async function play(files: Record<string, string>, ...flags: string[]) {
  const inFolder = Object.entries(files).map(([name, text]) => [`bot/${name}`, text]);
  const cwd = scratch({ ...Object.fromEntries(inFolder), find: FIND, scram: SCRAM });
  const args = ['run', 'cavern', '--bot', 'bot', '--map', 'find', '--map', 'scram', '--time-limit', '0'];
  const { code, stdout, stderr } = await karst([...args, '-s', '1', '-j', '1', '--log', '--json', ...flags], {
    cwd,
  });
  expect(code, stderr).toBe(0);
  return { games: JSON.parse(stdout).games, log: stderr };
}

describe.skipIf(lacksProgram('javac'))('a solver for the course', () => {
  // The usual form is played with the other starters.
  it.each(FORMS.slice(1))(
    'is written by karst new in the form $id, and gets out',
    async ({ id }) => {
      const cwd = scratch();
      await karst(['new', 'cavern', 'b', '--lang', 'java', '--form', id], { cwd });
      const { games } = await karstJson(['run', 'cavern', '--bot', 'b', '-s', '6', '--time-limit', '0'], {
        cwd,
      });
      expect(games).toMatchObject([{ ending: 'escaped' }]);
    },
    120_000,
  );

  it('plays from a whole project, with the orders and the exceptions of its engine', async () => {
    const { games, log } = await play(
      {
        'src/diver/McDiver.java': `package diver;
import game.*;
import gui.*;
import gui.Window;
import static org.junit.Assert.*;
public class McDiver implements SewerDiver {
  public void seek(SeekState state) {
    Tally.games++;
    state.moveTo(1);
    ((GameState) state).moveTo(2);
  }
  public void scram(ScramState state) {
    System.out.println("all " + state.allNodes() + " around " + state.exit().getNeighbors());
    System.out.println("hash " + state.exit().hashCode() + " games " + Tally.games + " " + new Aside() + Sewers.MAX_EDGE_WEIGHT);
    state.moveTo(state.exit());
    Edge back = new Maze(null).outgoingEdges(state.exit()).iterator().next();
    try {
      while (true) state.moveTo(back.getOther(state.currentNode()));
    } catch (RuntimeException outOfSteps) {
      System.out.println("left " + state.stepsToGo());
    }
  }
}`,
        'src/diver/Notes.java':
          'package diver; class Notes {} class Aside { public String toString() { return "aside "; } }',
        'src/game/Tally.java': 'package game; public class Tally { public static int games; }',
        'src/game/Main.java':
          'package game; public class Main { public static void main(String[] a) { broken } }',
        'src/game/Sewers.java': 'package game; public class Sewers { broken }',
        'src/game/Edge.java': 'package game; public class Edge { broken }',
        'src/gui/Window.java': 'package gui; public class Window { broken }',
        'src/module-info.java': 'module a { requires junit; }',
        'tests/diver/DiverTest.java': 'package diver; class DiverTest { @Test broken }',
      },
      '-n',
      '2',
    );
    expect(log).toContain('all [tile 7, tile 48, tile 32, tile 16] around [tile 16, tile 32, tile 7]');
    expect(log.match(/hash 79 games 1 aside 15/g)).toHaveLength(2);
    // Of the budget of 11, the way to the exit takes 2, and the ninth step after it leads away.
    expect(log).toContain('left 0');
    expect(games).toMatchObject(Array(2).fill({ ending: 'stranded', seats: [{ status: 'ok' }] }));
  }, 120_000);

  it('picks up gold by hand in Temple of Gloom, and gets nothing for what it left', async () => {
    const { games, log } = await play({
      'Explorer.java': `package student;
import game.*;
public class Explorer extends Walker {
  public void escape(EscapeState state) {
    System.out.println("before " + state.getCurrentNode().getTile().getGold());
    state.pickUpGold();
    try { state.pickUpGold(); } catch (IllegalStateException none) { System.out.println("none left"); }
    state.moveTo(state.getExit());
    System.out.println("around " + state.getExit().getNeighbours());
    for (Node node : state.getVertices()) if (node.getId() == 16) state.moveTo(node);
    state.moveTo(state.getExit());
  }
}`,
      'Walker-1.java': `package student;
public abstract class Walker {
  public void explore(game.ExplorationState state) {
    while (state.getDistanceToTarget() > 0) state.moveTo(java.util.Collections.min(state.getNeighbours()).getId());
  }
}`,
    });
    expect(log).toMatch(
      /before 100[\s\S]*none left[\s\S]*around \[tile 7, tile 16, tile 32\][\s\S]*stood on 30 gold/,
    );
    expect(games).toMatchObject([{ ending: 'escaped', seats: [{ stats: { gold: 100 } }] }]);
  }, 120_000);
});
