#![no_main]

use battleship_arena::protocol::{Answer, serve};
use battleship_engine::Level;
use battleship_fuzz::assert_printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for line in text.lines() {
        match Answer::parse(line) {
            Ok(Some(answer @ Answer::Shots(_))) => {
                assert_eq!(Answer::parse(&answer.to_string()).unwrap(), Some(answer));
            }
            Ok(_) => {}
            Err(error) => assert_printable(error),
        }
    }
    // The other end: a built-in bot, given these lines by a referee.
    let mut said = Vec::new();
    let _ = serve(Level::Normal, battleship_rules::Seed::from(0), text.as_bytes(), &mut said);
    for line in String::from_utf8(said).unwrap().lines() {
        assert!(Answer::parse(line).unwrap().is_some());
    }
});
