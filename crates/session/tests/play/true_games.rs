//! Random true games, entered in every way that the advisor offers.

use battleship_rules::{Cell, Dice, Fleet, Outcome, Placement, Preset, Rules, Seed, Target};
use battleship_session::advisor::Advisor;
use battleship_session::command::{Reply, Typed};

const HOUSE_RULES: [&str; 6] = [
    "",
    "volley = 3",
    "announce = 'hit'",
    "announce = 'none'",
    "touching = false\nvolley = 2",
    "boards = 'shared'\ncoords = 'row-col'",
];

fn house(keys: &str) -> Rules {
    let ships = "[{ name = 'Cruiser', size = 4 }, { name = 'Tug', size = 3 }, \
                 { name = 'Boat', size = 2, count = 2 }, { name = 'Raft', size = 1 }]";
    Rules::from_toml(&format!("{keys}\nwidth = 7\nheight = 6\nships = {ships}")).unwrap()
}

/// The same, among islands and with ships that are not straight.
fn bent_house(keys: &str) -> Rules {
    let ships = "[{ name = 'Cruiser', shape = ['###', '.#.'] }, { name = 'Tug', size = 3 }, \
                 { name = 'Boat', shape = ['#.', '##'], count = 2 }]";
    let sea = "width = 7\nheight = 6\nislands = ['C3', 'F5']";
    let keys = keys.replace("coords = 'row-col'", "");
    Rules::from_toml(&format!("{keys}\n{sea}\nships = {ships}")).unwrap()
}

fn all_house_rules() -> impl Iterator<Item = Rules> {
    HOUSE_RULES.into_iter().flat_map(|keys| [house(keys), bent_house(keys)])
}

#[derive(Clone, Copy)]
struct Shot {
    cell: Cell,
    outcome: Outcome,
    ship: Option<Placement>,
}

/// Someone who copies a game into the advisor, with habits that change by the throw of dice.
struct Scribe {
    rules: Rules,
    dice: Dice,
    /// At the prompt each shot must fit as it comes, and a file only as a whole.
    is_at_prompt: bool,
    lines: Vec<String>,
}

/// Fires mostly beside hits, so that ships sink, and wrecks that touch are common.
fn play(fleet: &Fleet, dice: &mut Dice) -> Vec<Shot> {
    let (mut target, mut shots, grid) = (Target::new(fleet), Vec::new(), fleet.rules().grid());
    let ship_at = |cell| fleet.ships().iter().map(|it| it.placement()).find(|it| it.covers(cell));
    let length = dice.below(grid.area() * 3 / 4);
    while shots.len() < length && !target.chart().is_cleared() {
        let (mut open, mut volley) = (*target.chart().open(), Vec::new());
        for _ in 0..fleet.rules().full_volley().min(open.len()) {
            let is_near =
                |&cell: &Cell| grid.neighbours(cell).any(|it| target.chart().hits().contains(it));
            let near: Vec<_> = open.iter().filter(is_near).collect();
            let cell = near.get(dice.below(near.len() * 3 / 2 + 1)).copied();
            volley.extend(cell.or_else(|| open.choose(dice)).inspect(|&cell| open.remove(cell)));
        }
        let note = |cell, outcome| shots.push(Shot { cell, outcome, ship: ship_at(cell) });
        target.fire(&volley, note).unwrap();
    }
    shots
}

fn wrecks(shots: &[Shot]) -> Vec<Placement> {
    shots
        .iter()
        .filter(|it| matches!(it.outcome, Outcome::Sunk(_)))
        .filter_map(|it| it.ship)
        .collect()
}

impl Scribe {
    fn one_in(&mut self, cases: usize) -> bool {
        self.dice.below(cases) == 0
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (0..items.len()).rev().map(|last| items.swap_remove(self.dice.below(last + 1))).collect()
    }

    fn line(&mut self, cell: Cell, word: &str, shot: Shot) -> String {
        let class = shot.outcome.class().filter(|_| self.one_in(2));
        let detail = match (class, shot.ship) {
            (Some(class), _) => self.rules.class(class).name().to_owned(),
            (_, Some(ship)) if word == "sunk" && self.one_in(3) => ship.size().to_string(),
            _ => String::new(),
        };
        format!("{} {word} {detail}", self.rules.notation().format(cell))
    }

    fn plain(&mut self, shot: Shot) -> String {
        let word = match shot.outcome {
            Outcome::Sunk(_) => "sunk",
            Outcome::Hit(_) => "hit",
            _ => "miss",
        };
        self.line(shot.cell, word, shot)
    }

    fn whole(&self, wreck: Placement) -> String {
        let at = |cell| self.rules.notation().format(cell);
        if !wreck.shape().is_straight() {
            return format!("{} sunk", wreck.cells().map(at).collect::<Vec<_>>().join(" "));
        }
        format!("{} to {} sunk", at(wreck.start()), at(wreck.end()))
    }

    /// The cells of the `wrecks` that are marked as sunk: of each, any one or all.
    fn sunk_cells(&mut self, wrecks: &[Placement]) -> Vec<Cell> {
        let marked = wrecks.iter().flat_map(|wreck| {
            let count = if self.one_in(2) { 1 } else { wreck.size().into() };
            self.shuffled(wreck.cells().collect()).into_iter().take(count)
        });
        marked.collect()
    }

    fn draw(&mut self, shots: &[Shot]) {
        let (grid, sunk) = (self.rules.grid(), self.sunk_cells(&wrecks(shots)));
        let island = if self.one_in(2) { '^' } else { '.' };
        let glyph = |cell| match shots.iter().find(|it| it.cell == cell) {
            _ if sunk.contains(&cell) => '#',
            Some(shot) if shot.outcome.is_hit() => 'x',
            Some(_) => 'o',
            None if self.rules.islands().contains(cell) => island,
            None => '.',
        };
        let row = |row| (0..grid.columns()).map(|column| glyph(Cell::new(column, row))).collect();
        self.lines.extend((0..grid.rows()).map(row));
    }

    fn mark_in_any_order(&mut self, shots: &[Shot]) {
        let (whole, by_cell): (Vec<_>, Vec<_>) =
            wrecks(shots).into_iter().partition(|_| self.one_in(3));
        let sunk = self.sunk_cells(&by_cell);
        let mut lines: Vec<_> = whole.iter().map(|&wreck| self.whole(wreck)).collect();
        for &shot in shots {
            match shot.ship {
                _ if sunk.contains(&shot.cell) => lines.push(self.line(shot.cell, "sunk", shot)),
                Some(ship) if whole.contains(&ship) && self.one_in(2) => {}
                Some(_) => lines.push(self.line(shot.cell, "hit", shot)),
                None => lines.push(self.plain(shot)),
            }
        }
        let lines = self.shuffled(lines);
        self.lines.extend([vec!["any order".into()], lines, vec!["in order".into()]].concat());
    }

    /// Lists `shots` as they were fired, but for a few that are added at the end.
    fn list(&mut self, shots: &[Shot]) {
        let (sunk, mut forgotten) = (wrecks(shots), Vec::new());
        let is_by_cell = |_: &Placement| !self.is_at_prompt && self.one_in(5);
        let by_cell: Vec<_> = sunk.iter().copied().filter(is_by_cell).collect();
        for &shot in shots {
            let is_needed = shot.ship.is_some_and(|it| sunk.contains(&it)) && self.is_at_prompt;
            match (shot.outcome, shot.ship) {
                (Outcome::Sunk(_), Some(wreck)) if by_cell.contains(&wreck) => {
                    for cell in self.shuffled(wreck.cells().collect()) {
                        let line = self.line(cell, "sunk", shot);
                        self.lines.push(line);
                    }
                }
                (_, Some(wreck)) if by_cell.contains(&wreck) => {}
                (Outcome::Sunk(_), Some(wreck)) => self.sink(shot, wreck, &forgotten),
                _ if !is_needed && self.one_in(12) => forgotten.push(shot),
                _ => {
                    let line = self.plain(shot);
                    self.lines.push(line);
                }
            }
        }
        let lines: Vec<_> = forgotten.into_iter().map(|shot| self.plain(shot)).collect();
        self.lines.extend([vec!["any order".into()], lines, vec!["in order".into()]].concat());
    }

    fn sink(&mut self, shot: Shot, wreck: Placement, forgotten: &[Shot]) {
        let others = self.shuffled(wreck.cells().filter(|&cell| cell != shot.cell).collect());
        let is_all_told = !forgotten.iter().any(|it| it.ship == Some(wreck));
        let is_any_order = self.one_in(2);
        let (first, afterwards) = match self.dice.below(if is_all_told { 5 } else { 2 }) {
            0 => (self.whole(wreck), Vec::new()),
            2 => (self.plain(shot), others),
            // The sinking is learned only once the hit has been put down.
            3 if !self.is_at_prompt => {
                (self.line(shot.cell, "hit", shot), self.sunk_cells(&[wreck]))
            }
            _ => (self.plain(shot), Vec::new()),
        };
        self.lines.push(first);
        self.lines.extend(is_any_order.then(|| "any order".into()));
        for cell in afterwards {
            let verb = if self.one_in(2) { "change " } else { "" };
            let line = self.line(cell, "sunk", shot);
            self.lines.push(format!("{verb}{line}"));
        }
        self.lines.extend(is_any_order.then(|| "in order".into()));
    }
}

/// A fleet, and the lines that tell a game against it.
fn game(rules: &Rules, seed: u64, is_at_prompt: bool) -> (Fleet, Vec<String>) {
    let mut dice = Seed::from(seed).dice();
    let fleet = Fleet::random(rules, &mut dice);
    let shots = play(&fleet, &mut dice);
    let (board, later) = shots.split_at(dice.below(shots.len() + 1));
    let mut scribe = Scribe { rules: rules.clone(), dice, is_at_prompt, lines: Vec::new() };
    match seed % 3 {
        0 => scribe.list(&shots),
        way => {
            if way == 1 && !is_at_prompt {
                scribe.draw(board);
            } else {
                scribe.mark_in_any_order(board);
            }
            scribe.list(later);
        }
    }
    (fleet, scribe.lines)
}

#[track_caller]
fn assert_allows(advisor: &Advisor, fleet: &Fleet, text: &str) {
    let advice = advisor.advice().unwrap_or_else(|misfit| panic!("{}\nin:\n{text}", misfit.cause));
    for cell in fleet.rules().grid().cells() {
        let has_ship = fleet.ships().iter().any(|ship| ship.placement().covers(cell));
        let chance = advice.odds.at(cell);
        assert!(if has_ship { chance > 0.0 } else { chance < 1.0 }, "{cell:?} in:\n{text}");
    }
    let is_hit = |cell| advisor.chart().hits().contains(cell);
    for class in fleet.rules().classes() {
        let ships = fleet.ships().iter().filter(|ship| ship.class() == class.id());
        let afloat = ships.filter(|ship| !ship.placement().cells().all(is_hit)).count();
        assert!(usize::from(advisor.chart().afloat(class)) >= afloat, "{class:?} in:\n{text}");
    }
}

fn read(rules: &Rules, text: &str) -> Advisor {
    Advisor::read(rules, text, Some(1)).unwrap_or_else(|fault| panic!("{fault:?}\nin:\n{text}"))
}

#[test]
fn a_true_file_is_never_refused_and_never_rules_out_the_truth() {
    let presets = Preset::all().iter().map(|preset| (preset.rules().clone(), 4));
    for (rules, games) in presets.chain(all_house_rules().map(|rules| (rules, 120))) {
        for seed in 0..games {
            let (fleet, lines) = game(&rules, seed, false);
            let text = lines.join("\n");
            let advisor = read(&rules, &text);
            assert_allows(&advisor, &fleet, &text);
            let listed: Vec<_> =
                advisor.board().entries().iter().map(|it| it.to_line(&rules)).collect();
            let again = read(&rules, &listed.join("\n"));
            assert_eq!(again.advice().unwrap().odds, advisor.advice().unwrap().odds, "in:\n{text}");
        }
    }
}

#[test]
fn no_true_line_is_refused_at_the_prompt_though_lines_be_undone_and_told_again() {
    for rules in all_house_rules() {
        for seed in 0..12 {
            let ((fleet, lines), mut dice) = (game(&rules, seed, true), Seed::from(seed).dice());
            let (mut advisor, text) = (read(&rules, ""), lines.join("\n"));
            for line in &lines {
                for typed in &[line, "undo", line][..if dice.below(8) == 0 { 3 } else { 1 }] {
                    let reply = advisor.answer(&Typed::parse(typed));
                    assert!(!matches!(reply, Reply::Refused(_)), "{line}: {reply:?}\nin:\n{text}");
                }
            }
            assert_allows(&advisor, &fleet, &text);
        }
    }
}

/// A ship cannot cover a cell that was hit after it sank, even where the order is partly lost.
#[test]
fn a_hit_that_is_added_later_leaves_the_others_their_order() {
    let mut compared = 0;
    for (rules, seed) in
        [house(""), bent_house("")].iter().flat_map(|it| (0..150).map(move |n| (it, n)))
    {
        let mut dice = Seed::from(seed).dice();
        let shots = play(&Fleet::random(rules, &mut dice), &mut dice);
        let mut scribe =
            Scribe { rules: rules.clone(), dice, is_at_prompt: false, lines: Vec::new() };
        let lines: Vec<_> = shots.iter().map(|&shot| scribe.plain(shot)).collect();
        let sinkings = || shots.iter().filter(|it| matches!(it.outcome, Outcome::Sunk(_)));
        // Sinkings side by side may be taken for the cells of one wreck.
        let is_apart =
            |a: &Shot| sinkings().all(|b| rules.grid().neighbours(a.cell).all(|it| it != b.cell));
        // The first hit came before every sinking, so nothing is lost with its place in the order.
        let first = shots.iter().position(|it| it.outcome.is_hit());
        let is_clear =
            |&at: &usize| matches!(shots[at].outcome, Outcome::Hit(_)) && sinkings().all(is_apart);
        let Some(first) = first.filter(is_clear) else { continue };
        let mut late = lines.clone();
        let forgotten = late.remove(first);
        late.extend(["any order".into(), forgotten]);
        let odds =
            |lines: &[String]| read(rules, &lines.join("\n")).advice().unwrap().odds.layouts();
        assert_eq!(odds(&late), odds(&lines), "in:\n{}", late.join("\n"));
        compared += 1;
    }
    assert!(compared > 150, "{compared}");
}

/// Many boards have one mark for every hit. Once that shows, no hit is taken to float.
#[test]
fn a_drawing_with_a_wreck_that_is_walled_in_needs_no_mark_for_any_wreck() {
    let (rules, mut walled_in) = (house(""), 0);
    for seed in 0..100 {
        let mut dice = Seed::from(seed).dice();
        let fleet = Fleet::random(&rules, &mut dice);
        let shots = play(&fleet, &mut dice);
        let is_missed = |cell| shots.iter().any(|it| it.cell == cell && it.ship.is_none());
        let is_walled_in = |wreck: &Placement| {
            let mut around = wreck.cells().flat_map(|cell| rules.grid().neighbours(cell));
            around.all(|it| wreck.covers(it) || is_missed(it))
        };
        if wrecks(&shots).iter().any(is_walled_in) {
            let mut scribe =
                Scribe { rules: rules.clone(), dice, is_at_prompt: false, lines: Vec::new() };
            scribe.draw(&shots);
            let text = scribe.lines.join("\n").replace('#', "x");
            assert_allows(&read(&rules, &text), &fleet, &text);
            walled_in += 1;
        }
    }
    assert!(walled_in >= 5, "{walled_in}");
}
