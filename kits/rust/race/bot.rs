//! Steps towards the treasure, and shies from where it has been. It makes no special moves yet.

mod json;
mod karst;

use json::{object, Json};
use std::collections::BTreeMap;

const STEPS: [(&str, i64, i64); 4] = [("N", -1, 0), ("E", 0, 1), ("S", 1, 0), ("W", 0, -1)];

struct Bot {
    visits: BTreeMap<(i64, i64), i64>,
}

impl karst::Player for Bot {
    fn new(_start: &Json) -> Bot {
        Bot { visits: BTreeMap::new() }
    }

    fn turn(&mut self, turn: &Json) -> Json {
        let view = &turn["view"];
        let (row, col) = (view["you"]["row"].int(), view["you"]["col"].int());
        *self.visits.entry((row, col)).or_default() += 1;
        let best = STEPS.into_iter().min_by_key(|(_, down, right)| self.cost(view, row + down, col + right));
        object! {"type": "move", "dir": best.unwrap().0}
    }
}

impl Bot {
    fn cost(&self, view: &Json, row: i64, col: i64) -> i64 {
        // Unknown, empty or the treasure.
        if !matches!(glyph_at(&view["board"], row, col), Some('?' | '*' | 'O')) {
            return i64::MAX;
        }
        let treasure = &view["treasure"];
        let distance = (treasure["row"].int() - row).abs() + (treasure["col"].int() - col).abs();
        distance + 3 * self.visits.get(&(row, col)).unwrap_or(&0)
    }
}

/// None off the board.
fn glyph_at(board: &Json, row: i64, col: i64) -> Option<char> {
    let line = board.items().get(usize::try_from(row).ok()?)?;
    line.str().chars().nth(usize::try_from(col).ok()?)
}

fn main() -> std::io::Result<()> {
    karst::play::<Bot>()
}
