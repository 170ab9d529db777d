#![no_main]

use battleship_fuzz::rules_for;
use battleship_rules::{Fleet, Seed, Target};
use battleship_session::Refusal;
use battleship_session::api::{ClientMessage, PlayerMove};
use battleship_session::room::Action;

// A message that parses goes on to the checks that the server puts it through.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rules = rules_for(bytes);
    match ClientMessage::parse(bytes) {
        Ok(ClientMessage::Move(PlayerMove { action: Action::Place(ships), .. })) => {
            if let Ok(fleet) = Fleet::from_positions(rules, &ships) {
                assert_eq!(fleet.ships().len(), ships.len());
            }
        }
        Ok(ClientMessage::Move(PlayerMove { action: Action::Fire { volley, .. }, .. })) => {
            let mut target = Target::new(&Fleet::random(rules, &mut Seed::from(1).dice()));
            let before = target.clone();
            if target.fire(&volley, |_, _| {}).is_err() {
                assert_eq!(target, before);
            }
        }
        Ok(ClientMessage::Move(PlayerMove { action: Action::Strike { strike, .. }, .. })) => {
            let mut target = Target::new(&Fleet::random(rules, &mut Seed::from(1).dice()));
            let before = target.clone();
            if strike.check(rules).and_then(|it| target.strike(it, |_, _, _| {})).is_err() {
                assert_eq!(target, before);
            }
        }
        Ok(_) => {}
        Err(refusal) => assert!(matches!(
            refusal,
            Refusal::Malformed(_) | Refusal::TooLarge(_) | Refusal::OtherVersion
        )),
    }
});
