/** A set of vertices that is emptied in constant time. */
export class VertexSet {
  private readonly stamps: Int32Array;
  private stamp = 1;

  constructor(size: number) {
    this.stamps = new Int32Array(size);
  }

  has(vertex: number): boolean {
    return this.stamps[vertex] === this.stamp;
  }

  add(vertex: number): void {
    this.stamps[vertex] = this.stamp;
  }

  delete(vertex: number): void {
    this.stamps[vertex] = 0;
  }

  clear(): void {
    this.stamp++;
  }
}
