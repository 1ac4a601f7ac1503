//! Knows nothing of the rules. Of the actions on offer, it plays the one that it has tried least.

mod json;
mod karst;

use json::Json;
use std::collections::{BTreeMap, VecDeque};

/// Actions that fit this game, by seat: those to open with, and those to choose from afterwards.
const KNOWN: &str = include_str!("actions.json");

struct Bot {
    use_legal: bool,
    opening: VecDeque<Json>,
    actions: Vec<Json>,
    tries: BTreeMap<String, u32>,
}

impl karst::Player for Bot {
    fn new(start: &Json) -> Bot {
        let (known, seat) = (Json::parse(KNOWN), start["seat"].int() as usize);
        Bot {
            use_legal: known["useLegal"].bool(),
            opening: known["openings"][seat].items().to_vec().into(),
            actions: known["actions"][seat].items().to_vec(),
            tries: BTreeMap::new(),
        }
    }

    fn turn(&mut self, turn: &Json) -> Json {
        let legal = if self.use_legal { turn["view"].get("legal") } else { None };
        let choices = match legal.map(Json::items) {
            Some(legal) if !legal.is_empty() => legal,
            _ if !self.opening.is_empty() => return self.opening.pop_front().unwrap(),
            _ => &self.actions,
        };
        let action = choices.iter().min_by_key(|choice| self.tries.get(&choice.to_string())).unwrap();
        *self.tries.entry(action.to_string()).or_default() += 1;
        action.clone()
    }
}

fn main() -> std::io::Result<()> {
    karst::play::<Bot>()
}
