//! The native half of `web/bench/referee.js`. It answers a call on each line, and writes the
//! milliseconds that it took and then the reply.

#![expect(clippy::disallowed_methods, reason = "this is a front end")]

use std::io::{self, Write};
use std::time::Instant;

use battleship_session::api::Referee;

fn main() -> io::Result<()> {
    let (mut referee, mut out) = (Referee::default(), io::stdout().lock());
    for call in io::stdin().lines() {
        let (call, start) = (call?, Instant::now());
        let reply = referee.answer(&call);
        writeln!(out, "{} {reply}", start.elapsed().as_secs_f64() * 1e3)?;
    }
    Ok(())
}
