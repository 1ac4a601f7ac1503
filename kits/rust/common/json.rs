//! A JSON value. Read one as `turn["view"]["room"].int()`, loop over an array's `items()`, and make one as
//! `object! {"type": "move", "room": 7}`. Asking for what is not there panics, and names your line.
#![allow(dead_code)]

use std::fmt::{self, Display, Formatter};
use std::ops::Index;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::json::Json::Object(vec![$(($key.to_string(), $crate::json::Json::from($value))),*])
    };
}
pub(crate) use object;

macro_rules! getters {
    ($($name:ident -> $result:ty: $kind:ident($value:ident) => $got:expr;)*) => {$(
        #[track_caller]
        pub fn $name(&self) -> $result {
            match self {
                Json::$kind($value) => $got,
                _ => panic!("{self} is no {}", stringify!($kind)),
            }
        }
    )*};
}

impl Json {
    getters! {
        bool -> bool: Bool(truth) => *truth;
        int -> i64: Number(number) => *number as i64;
        float -> f64: Number(number) => *number;
        str -> &str: String(text) => text;
        items -> &[Json]: Array(items) => items;
        members -> &[(String, Json)]: Object(members) => members;
    }

    /// For a key that may be absent or null.
    #[track_caller]
    pub fn get(&self, key: &str) -> Option<&Json> {
        self.find(key).filter(|value| **value != Json::Null)
    }

    #[track_caller]
    fn find(&self, key: &str) -> Option<&Json> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Trusts its text to be JSON, as Karst wrote it.
    pub fn parse(text: &str) -> Json {
        Reader(text).value()
    }
}

impl Index<&str> for Json {
    type Output = Json;
    fn index(&self, key: &str) -> &Json {
        match self.find(key) {
            Some(value) => value,
            None => panic!("no {key:?} in {self}"),
        }
    }
}

impl Index<usize> for Json {
    type Output = Json;
    fn index(&self, index: usize) -> &Json {
        &self.items()[index]
    }
}

impl PartialEq<&str> for Json {
    fn eq(&self, other: &&str) -> bool {
        matches!(self, Json::String(text) if text == other)
    }
}

macro_rules! from {
    ($($($source:ty),+: $value:ident => $json:expr;)*) => {$($(
        impl From<$source> for Json {
            fn from($value: $source) -> Json {
                $json
            }
        }
    )+)*};
}

from! {
    bool: truth => Json::Bool(truth);
    i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f32, f64: number => Json::Number(number as f64);
    char, &str, String: text => Json::String(text.to_string());
    &Json: json => json.clone();
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Json {
        Json::Array(items.into_iter().map(T::into).collect())
    }
}

impl<T: Into<Json>, const N: usize> From<[T; N]> for Json {
    fn from(items: [T; N]) -> Json {
        Vec::from(items).into()
    }
}

/// As JSON, on one line.
impl Display for Json {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Json::Null => write!(out, "null"),
            Json::Bool(truth) => write!(out, "{truth}"),
            Json::Number(number) => write!(out, "{number}"),
            Json::String(text) => write!(out, "{}", quote(text)),
            Json::Array(items) => write!(out, "[{}]", join(items, Json::to_string)),
            Json::Object(members) => {
                write!(out, "{{{}}}", join(members, |(key, value)| format!("{}:{value}", quote(key))))
            }
        }
    }
}

fn join<T>(parts: &[T], print: impl Fn(&T) -> String) -> String {
    parts.iter().map(print).collect::<Vec<_>>().join(",")
}

fn quote(text: &str) -> String {
    let spell = |letter| match letter {
        '\0'..='\x1f' | '"' | '\\' => format!("\\u{:04x}", letter as u32),
        _ => String::from(letter),
    };
    format!("\"{}\"", text.chars().map(spell).collect::<String>())
}

/// The text that is still to be read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn value(&mut self) -> Json {
        self.0 = self.0.trim_start_matches([' ', '\t', '\r', '\n', '\u{feff}']);
        if self.skip("\"") {
            return Json::String(self.rest_of_string());
        }
        if self.skip("[") {
            return Json::Array(self.list("]", Self::value));
        }
        if self.skip("{") {
            return Json::Object(self.list("}", Self::member));
        }
        match self.take(self.0.find([',', ']', '}']).unwrap_or(self.0.len())).trim() {
            "null" => Json::Null,
            "true" => Json::Bool(true),
            "false" => Json::Bool(false),
            number => Json::Number(number.parse().expect("not JSON")),
        }
    }

    fn member(&mut self) -> (String, Json) {
        let key = self.value().str().to_string();
        self.skip(":");
        (key, self.value())
    }

    fn list<T>(&mut self, end: &str, read: fn(&mut Self) -> T) -> Vec<T> {
        let mut parts = Vec::new();
        while !self.skip(end) {
            parts.push(read(self));
            self.skip(",");
        }
        parts
    }

    fn rest_of_string(&mut self) -> String {
        // An escape gives one unit of UTF-16, which may be half of a letter.
        let mut units = Vec::new();
        loop {
            units.extend(self.take(self.0.find(['"', '\\']).expect("not JSON")).encode_utf16());
            if self.take(1) == "\"" {
                return String::from_utf16_lossy(&units);
            }
            units.push(match self.take(1) {
                "u" => u16::from_str_radix(self.take(4), 16).expect("not JSON"),
                letter => "bfnrt".find(letter).map_or(letter.as_bytes()[0], |at| b"\x08\x0c\n\r\t"[at]).into(),
            });
        }
    }

    /// Passes over the word, and the spaces before it, if it is there.
    fn skip(&mut self, word: &str) -> bool {
        let rest = self.0.trim_start().strip_prefix(word);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(bytes);
        self.0 = rest;
        taken
    }
}
