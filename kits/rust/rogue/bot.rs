//! Heads for the nearest thing of interest: a monster, an item, the stairs or the dark. It never runs away.

mod json;
mod karst;

use json::{object, Json};
use std::collections::{BTreeSet, VecDeque};

const STEPS: [(&str, i64, i64); 4] = [("N", -1, 0), ("E", 0, 1), ("S", 1, 0), ("W", 0, -1)];
const GROUND: &str = ".,\"'+";
const SHUNNED: &str = "#:p@"; // walls, chasms, poison and the hero

struct Bot {}

impl karst::Player for Bot {
    fn new(_start: &Json) -> Bot {
        Bot {}
    }

    fn turn(&mut self, turn: &Json) -> Json {
        let view = &turn["view"];
        let hero = &view["hero"];
        let (row, col) = (hero["row"].int(), hero["col"].int());
        if hero["hp"].int() * 2 <= hero["maxHp"].int() && view["inventory"].get("h").is_some() {
            return object! {"type": "use", "item": "h"};
        }
        if glyph_at(&view["terrain"], row, col) == Some('>') {
            return object! {"type": "descend"};
        }
        match first_step(&view["board"], row, col) {
            Some(direction) => object! {"type": "move", "dir": direction},
            None => object! {"type": "wait"},
        }
    }
}

/// Searches breadth-first. Each place in the queue carries the direction that begins the way to it.
fn first_step(board: &Json, hero_row: i64, hero_col: i64) -> Option<&'static str> {
    let mut queue = VecDeque::from([(hero_row, hero_col, None)]);
    let mut seen = BTreeSet::new();
    while let Some((from_row, from_col, first)) = queue.pop_front() {
        for (direction, down, right) in STEPS {
            let (row, col) = (from_row + down, from_col + right);
            let glyph = glyph_at(board, row, col).unwrap_or('#');
            if SHUNNED.contains(glyph) || !seen.insert((row, col)) {
                continue;
            }
            let first = first.or(Some(direction));
            if !GROUND.contains(glyph) {
                return first;
            }
            queue.push_back((row, col, first));
        }
    }
    None
}

/// None off the board.
fn glyph_at(board: &Json, row: i64, col: i64) -> Option<char> {
    let line = board.items().get(usize::try_from(row).ok()?)?;
    line.str().chars().nth(usize::try_from(col).ok()?)
}

fn main() -> std::io::Result<()> {
    karst::play::<Bot>()
}
