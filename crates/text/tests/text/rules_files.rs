use battleship_rules::Rules;
use battleship_text::Message;

const RAFT: &str = "[[ships]]\nname = 'Raft'\nsize = 2\n";

#[test]
fn a_fault_has_its_line_and_its_cause() {
    for (before, after, line, cause) in [
        ("\nwidht = 8\n", "", 2, "unknown key `widht`"),
        ("width = 27\n", "", 1, "use 2 to 26"),
        ("width = 9\nheight = 1\n", "", 2, "height is 1"),
        ("width = 'ten'\n", "", 1, "whole number"),
        ("touching = 'no'\n", "", 1, "true or false"),
        ("announce = 'all'\n", "", 1, "unknown value `all`"),
        ("boards = 'shared'\nsalvo = true\n", "", 2, "shared board"),
        ("salvo = true\nannounce = 'none'\n", "", 2, "salvo's size"),
        ("announce = 'none'\nboards = 'shared'\n", "", 1, "scores"),
        ("show_wrecks = true\nannounce = 'none'\n", "", 1, "a wreck that is shown would"),
        ("width = 2\nheight = 2\n", "count = 3", 3, "it cannot fit on a 2x2 board; use a larger"),
        ("", "colour = 'red'", 4, "unknown key `colour`"),
        ("", "count = 0", 4, "1 or more"),
        ("", "count = 41", 4, "more than 40"),
        ("", "symbol = 'X'", 4, "cannot draw"),
        ("", "[[ships]]\nname = 'Ark'\nsize = 11", 6, "use 1 to 10"),
        ("", "[[ships]]\nname = 'Ark'", 4, "needs a size"),
        ("", "[[ships]]\nname = 'raft'\nsize = 3", 5, "two sizes"),
        ("", "[[ships]]\nname = 'A:B'\nsize = 3", 5, "remove it"),
        ("", "[[ships]]\nname = \"A\\u001b[2J\"\nsize = 3", 5, "control character"),
    ] {
        let error = Rules::from_toml(&format!("{before}{RAFT}{after}")).unwrap_err();
        let message = Message::from(&error).to_string();
        assert!(message.contains(cause) && !message.contains('\u{1b}'), "{message}");
        assert_eq!(error.line(), Some(line), "{message}");
    }
    assert!(Message::from(&Rules::from_toml("").unwrap_err()).to_string().contains("no ships"));
}
