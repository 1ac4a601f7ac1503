export class Position {
  constructor(
    private r = 0,
    private c = 0,
  ) {}

  getR(): number {
    return this.r;
  }

  setR(r: number): void {
    this.r = r;
  }

  getC(): number {
    return this.c;
  }

  setC(c: number): void {
    this.c = c;
  }

  equals(other: Position): boolean {
    return this.r === other.getR() && this.c === other.getC();
  }
}
