//! As Tunneler, digs straight up. As Detector, probes every second intersection, which touches every edge.

mod json;
mod karst;

use json::{object, Json};

struct Bot {
    n: i64,
    rounds: i64,
    column: i64,
}

impl karst::Player for Bot {
    fn new(start: &Json) -> Bot {
        let n = start["options"]["n"].int();
        Bot { n, rounds: start["options"]["p"].int(), column: start["botSeed"].int() % (n + 1) }
    }

    fn turn(&mut self, turn: &Json) -> Json {
        let view = &turn["view"];
        if view["role"] == "tunneler" {
            let edges: Vec<_> = (0..self.n).map(|y| [[self.column, y], [self.column, y + 1]]).collect();
            return object! {"type": "dig", "edges": edges};
        }
        if view["round"].int() > self.rounds {
            return object! {"type": "guess", "edges": &view["found"]};
        }

        // A repeated probe is free. A better bot would let each round's findings guide the next.
        let all = (0..=self.n).flat_map(|x| (0..=self.n).map(move |y| [x, y]));
        let vertices: Vec<_> = all.filter(|[x, y]| (x + y) % 2 == 1).collect();
        object! {"type": "probe", "vertices": vertices}
    }
}

fn main() -> std::io::Result<()> {
    karst::play::<Bot>()
}
