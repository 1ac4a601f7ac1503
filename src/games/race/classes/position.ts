export class Position {
  constructor(
    public r = 0,
    public c = 0,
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
