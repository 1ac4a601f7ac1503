//! Speaks Karst's bot protocol: one JSON object a line, on stdin and stdout.

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::json::{object, Json};

/// A bot in one game.
pub trait Player {
    fn new(start: &Json) -> Self;
    fn turn(&mut self, turn: &Json) -> Json;
}

/// Makes a player for each game, and asks it for an action on each turn.
pub fn play<Bot: Player>() -> io::Result<()> {
    let mut answers = take_stdout()?;
    let mut bot = None;
    for line in io::stdin().lines() {
        let message = Json::parse(&line?);
        let answer = match (message["type"].str(), &mut bot) {
            ("start", _) => {
                CHANCE.store(message["botSeed"].int() as u64, Relaxed);
                bot = Some(Bot::new(&message));
                object! {"type": "ready", "reusable": true}
            }
            ("turn", Some(bot)) => {
                if let Some(error) = message.get("error") {
                    eprintln!("refused: {}", error.str());
                }
                bot.turn(&message)
            }
            _ => continue,
        };
        io::stdout().flush()?;
        answers.write_all(format!("{answer}\n").as_bytes())?;
    }
    Ok(())
}

static CHANCE: AtomicU64 = AtomicU64::new(0);

/// A number from 0 to `count - 1`, by SplitMix64. It is seeded anew for each game.
#[allow(dead_code)]
pub fn random(count: usize) -> usize {
    let mut bits = CHANCE.fetch_add(0x9e37_79b9_7f4a_7c15, Relaxed);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((bits ^ (bits >> 31)) % count as u64) as usize
}

/// Declares a function of the system. The edition of 2024, whose `expr` alone matches `_`, demands an `unsafe`
/// that old compilers refuse.
macro_rules! foreign {
    ($is_2024:expr, $abi:literal $function:tt) => { unsafe extern $abi $function };
    (_, $abi:literal $function:tt) => { extern $abi $function };
}

/// Keeps the real stdout for answers. From here on, whatever is printed goes to stderr, the log.
#[cfg(unix)]
fn take_stdout() -> io::Result<File> {
    use std::os::unix::io::AsFd;
    foreign!(_, "C" { fn dup2(from: i32, to: i32) -> i32; });
    let real = io::stdout().as_fd().try_clone_to_owned()?;
    unsafe { dup2(2, 1) };
    Ok(real.into())
}

#[cfg(windows)]
fn take_stdout() -> io::Result<File> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
    const STD_OUTPUT_HANDLE: i32 = -11;
    foreign!(_, "system" { fn SetStdHandle(which: i32, handle: RawHandle) -> i32; });
    let real = io::stdout().as_handle().try_clone_to_owned()?;
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) };
    Ok(real.into())
}
