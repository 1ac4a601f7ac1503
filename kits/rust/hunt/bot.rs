//! Explores the rooms that must be safe, and shoots whenever it smells the guard.

mod json;
mod karst;

use json::{object, Json};
use std::collections::{BTreeMap, BTreeSet};

struct Bot {
    safe: BTreeSet<i64>,
    tries: BTreeMap<i64, u32>,
}

impl karst::Player for Bot {
    fn new(_start: &Json) -> Bot {
        Bot { safe: BTreeSet::new(), tries: BTreeMap::new() }
    }

    fn turn(&mut self, turn: &Json) -> Json {
        let view = &turn["view"];
        let senses = view["senses"].items();
        let exits: Vec<i64> = view["exits"].items().iter().map(Json::int).collect();
        self.safe.insert(view["room"].int());
        *self.tries.entry(view["room"].int()).or_default() += 1;

        if senses.contains(&"guard".into()) {
            let room = self.least_tried(&exits);
            *self.tries.entry(room).or_default() += 1;
            return object! {"type": "shoot", "room": room};
        }
        if senses.is_empty() {
            self.safe.extend(&exits);
        }
        let safe_exits: Vec<i64> = exits.iter().copied().filter(|room| self.safe.contains(room)).collect();
        let room = self.least_tried(if safe_exits.is_empty() { &exits } else { &safe_exits });
        object! {"type": "move", "room": room}
    }
}

impl Bot {
    fn least_tried(&self, rooms: &[i64]) -> i64 {
        *rooms.iter().min_by_key(|room| self.tries.get(room)).unwrap()
    }
}

fn main() -> std::io::Result<()> {
    karst::play::<Bot>()
}
