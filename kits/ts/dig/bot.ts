import type { Bot } from './karst.ts';

type Vertex = [number, number];

// As Tunneler, digs straight up. As Detector, probes every second intersection, which touches every edge.
const bot: Bot = ({ options: { n, p }, botSeed }) => {
  return ({ view }) => {
    if (view.role === 'tunneler') {
      const x = botSeed % (n + 1);
      const at = (y: number): Vertex => [x, y];
      return { type: 'dig', edges: Array.from({ length: n }, (_, y) => [at(y), at(y + 1)]) };
    }
    if (view.round > p) return { type: 'guess', edges: view.found };

    // A repeated probe is free. A better bot would let each round's findings guide the next.
    const vertices: Vertex[] = [];
    for (let x = 0; x <= n; x++) {
      for (let y = 0; y <= n; y++) if ((x + y) % 2 === 1) vertices.push([x, y]);
    }
    return { type: 'probe', vertices };
  };
};

export default bot;
