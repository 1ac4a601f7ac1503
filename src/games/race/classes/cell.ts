import { Position } from './position.ts';

export class Cell {
  pos = new Position();
  content = '*';
  explored = false;

  getPos(): Position {
    return this.pos;
  }

  setPos(pos: Position): void {
    this.pos = pos;
  }

  /** `#` a wall, `*` empty, `O` the treasure, or a player's name: `E` or `H`. */
  getContent(): string {
    return this.content;
  }

  setContent(content: string): void {
    this.content = content;
  }

  getExplored(): boolean {
    return this.explored;
  }

  setExplored(explored = true): void {
    this.explored = Boolean(explored);
  }

  isAvailable(): boolean {
    return this.content === '*' || this.content === 'O';
  }
}
