//! Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet.

mod json;
mod karst;

use json::{object, Json};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

type Id = i64;

struct Bot {
    seen: BTreeSet<Id>,
    trail: Vec<Id>,
    tiles: BTreeMap<Id, Json>,
}

impl karst::Player for Bot {
    fn new(_start: &Json) -> Bot {
        Bot { seen: BTreeSet::new(), trail: Vec::new(), tiles: BTreeMap::new() }
    }

    fn turn(&mut self, turn: &Json) -> Json {
        // The map comes once, with the first turn of the scram.
        for event in turn["events"].items() {
            self.tiles = event["tiles"].items().iter().map(|tile| (tile["id"].int(), tile.clone())).collect();
        }
        let view = &turn["view"];
        if view["phase"] == "find" {
            self.find(view)
        } else {
            self.scram(view)
        }
    }
}

impl Bot {
    fn find(&mut self, view: &Json) -> Json {
        let at = view["at"]["id"].int();
        self.seen.insert(at);
        for tile in view["neighbors"].items() {
            if !self.seen.contains(&tile["id"].int()) {
                self.trail.push(at);
                return object! {"type": "move", "to": &tile["id"]};
            }
        }
        object! {"type": "move", "to": self.trail.pop().unwrap()}
    }

    fn scram(&self, view: &Json) -> Json {
        if view["at"] == view["exit"] {
            return object! {"type": "leave"};
        }
        let (_cost, path) = &self.ways_from(view["at"].int())[&view["exit"].int()];
        object! {"type": "walk", "path": path.clone()}
    }

    /// The cheapest way to each tile, by Dijkstra's method: its cost, and the tiles to step on.
    fn ways_from(&self, source: Id) -> BTreeMap<Id, (i64, Vec<Id>)> {
        let mut ways = BTreeMap::new();
        let mut queue = BinaryHeap::from([Reverse((0, source, Vec::new()))]);
        while let Some(Reverse((spent, tile, steps))) = queue.pop() {
            if ways.contains_key(&tile) {
                continue;
            }
            for edge in self.tiles[&tile]["edges"].items() {
                let to = edge["to"].int();
                queue.push(Reverse((spent + edge["weight"].int(), to, [&steps[..], &[to]].concat())));
            }
            ways.insert(tile, (spent, steps));
        }
        ways
    }
}

fn main() -> std::io::Result<()> {
    karst::play::<Bot>()
}
