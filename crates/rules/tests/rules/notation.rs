use battleship_rules::Notation::{Letters, RowCol, Xy};
use battleship_rules::{Cell, CellError, Grid};

fn grid() -> Grid {
    Grid::new(10, 10).unwrap()
}

#[test]
fn every_cell_reads_back_as_written() {
    let largest = Grid::new(26, 26).unwrap();
    for notation in [Letters, Xy, RowCol] {
        for cell in largest.cells() {
            assert_eq!(notation.parse(&notation.format(cell), largest), Ok(cell));
        }
    }
}

#[test]
fn any_case_and_usual_separator_will_do() {
    for text in ["B7", "b7", " b 7 ", "B-7", "b,7", "(B, 7)"] {
        assert_eq!(Letters.parse(text, grid()), Ok(Cell::new(1, 6)), "{text}");
    }
    for text in ["3 4", "3,4", "(3, 4)", "[3;4]", "3\t4", "3-4"] {
        assert_eq!(Xy.parse(text, grid()), Ok(Cell::new(3, 4)), "{text}");
        assert_eq!(RowCol.parse(text, grid()), Ok(Cell::new(4, 3)), "{text}");
    }
}

#[test]
fn a_typo_or_another_notation_gets_an_example_and_no_guess() {
    for (notation, texts) in [
        (Letters, ["", "a", "3 4", "7B", "AA1", "B7 C8", "é1"]),
        (Xy, ["", "3", "34", "B7", "3 4 5", "3 four", "٣ ٤"]),
    ] {
        for text in texts {
            let error = notation.parse(text, grid()).unwrap_err();
            assert!(matches!(error, CellError::Unreadable { .. }), "{text}");
            assert!(error.to_string().contains(&notation.example(grid())), "{error}");
        }
    }
}

#[test]
fn cells_past_any_edge_are_off_the_board() {
    for (notation, text) in [
        (Letters, "z99"),
        (Letters, "A0"),
        (Letters, "K1"),
        (Letters, "A11"),
        (Xy, "10 0"),
        (Xy, "3 -1"),
        (Xy, "256 0"),
        (RowCol, "0 99999999999999999999999"),
    ] {
        assert!(matches!(notation.parse(text, grid()), Err(CellError::OffBoard { .. })), "{text}");
    }
}

#[test]
fn an_example_is_on_the_board_and_off_the_diagonal() {
    for (rows, columns) in [(2, 2), (2, 26), (26, 2), (10, 10)] {
        let grid = Grid::new(rows, columns).unwrap();
        let cell = Xy.parse(&Xy.example(grid), grid).unwrap();
        assert_ne!(cell.row, cell.column);
    }
}

#[test]
fn a_volley_is_read_in_order() {
    let cells = [[2, 0], [0, 9]].map(Cell::from).to_vec();
    assert_eq!(Letters.parse_list("c1, a 10", grid()), Ok(cells.clone()));
    assert_eq!(Xy.parse_list("(2,0) (0,9)", grid()), Ok(cells));
}

#[test]
fn an_error_quotes_little_and_nothing_that_steers_a_terminal() {
    let message = Xy.parse(&"\u{1b}[2J".repeat(1000), grid()).unwrap_err().to_string();
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}
