//! Cells travel as cells, so each client can write them its own way.

use battleship_rules::Notation;
use serde_json::json;

use crate::harness::server::{Server, duel_fleet, fleet, say};

#[test]
fn shots_refusals_and_reviews_can_be_worded_in_any_notation() {
    let server = Server::start();
    let [mut ada, mut bo] = server.pair("duel");
    bo.act(&json!({ "place": fleet(&[("Carrier", 0, 6), ("Battleship", 1, 6)]) }));
    assert!(say(&bo.until_refused(), Notation::Cyrillic).contains("Б7"));
    for player in [&mut ada, &mut bo] {
        player.act(&json!({ "place": duel_fleet(6) }));
    }
    ada.until_started();
    ada.fire(1, 6);
    bo.until_shots(1);
    assert_eq!(say(&ada.log[0]["message"], Notation::RowLetters), "You fire at G2: hit.");
    assert_eq!(say(&bo.log[0]["message"], Notation::Cyrillic), "Ada fires at Б7: hit.");
    ada.shoot(&[[1, 6]]);
    assert_eq!(say(&ada.until_refused(), Notation::RowLetters), "G2 was already fired at");
    ada.resign();

    let review = server.ask(&ada.seat, "review").json();
    for (notation, cell) in
        [(Notation::Cyrillic, "Б7"), (Notation::RowLetters, "G2"), (Notation::Xy, "1 6")]
    {
        let text = say(&review["players"][0]["steps"][0]["text"], notation);
        assert!(text.starts_with(&format!("Shot 1 at {cell}:")), "{text}");
    }
    assert_eq!(server.record(&ada.seat)["rules"]["coords"], "xy");
}
