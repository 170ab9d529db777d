//! A seeded family of rules in which every key of a rules file varies, each by itself.

use battleship_rules::{
    Announce, Boards, Cell, Dice, Notation, Placement, RepeatShot, Rules, RulesDraft, Shape,
    ShipDraft, WeaponDraft,
};

use super::house_rules::between;

const SIZES: [i64; 14] = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 10];
const COUNTS: [i64; 10] = [1, 1, 1, 1, 1, 2, 2, 3, 4, 8];
const VOLLEYS: [i64; 5] = [2, 3, 5, 8, 12];
const MOST_SHIPS: i64 = 12;

/// A board of 4 cells a side up to `longest`. Ships take up at most three fifths of it, with their
/// halos if they have any.
pub fn any_rules(longest: i64, dice: &mut Dice) -> Rules {
    let mut draft = RulesDraft::default();
    draft.width = between(4, longest, dice);
    draft.height = (draft.width + between(-3, 3, dice)).clamp(4, longest);
    draft.boards = one_of(&[Boards::Own, Boards::Own, Boards::Shared], dice);
    draft.touching = dice.below(3) > 0;
    draft.again_on_hit = dice.below(3) == 0;
    draft.repeat_shot = one_of(&[RepeatShot::Retry, RepeatShot::LoseTurn], dice);
    draft.coords = one_of(Notation::ALL, dice);
    // The keys that are drawn here can rule each other out.
    loop {
        let turn = dice.below(6);
        draft.salvo = turn == 0;
        draft.volley = (turn > 3).then(|| one_of(&VOLLEYS, dice));
        draft.announce = one_of(&[Announce::Sunk, Announce::Hit, Announce::None], dice);
        draft.show_wrecks = dice.below(4) == 0;
        let classes = 0..=dice.below(4);
        let class =
            |it| ShipDraft::new(&format!("Ship{it}"), one_of(&SIZES, dice), one_of(&COUNTS, dice));
        draft.ships = classes.map(class).collect();

        let margin = i64::from(!draft.touching);
        let ships: i64 = draft.ships.iter().map(|ship| ship.count).sum();
        let cells: i64 = draft.ships.iter().map(|it| it.count * (it.size + margin)).sum();
        if ships <= MOST_SHIPS
            && 5 * cells * (1 + margin) <= 3 * (draft.width + margin) * (draft.height + margin)
            && let Ok(rules) = Rules::try_from(draft.clone())
        {
            return rules;
        }
    }
}

/// `rules` with some of their ships bent, and perhaps with islands, points and weapons.
pub fn with_extras(rules: &Rules, dice: &mut Dice) -> Rules {
    loop {
        let mut draft = RulesDraft::from(rules.clone());
        for ship in &mut draft.ships {
            let size = usize::try_from(ship.size).unwrap_or(1);
            ship.shape = (dice.below(2) == 0).then(|| any_shape(size, dice).rows());
            ship.points = if rules.boards() == Boards::Shared { between(1, 5, dice) } else { 1 };
        }
        let islands =
            (0..dice.below(1 + rules.grid().area() / 8)).filter_map(|_| rules.sea().choose(dice));
        draft.islands = islands.map(|cell| rules.notation().format(cell)).collect();
        for number in 0..dice.below(3) {
            let blast =
                (dice.below(3) > 0).then(|| any_shape(2 + dice.below(Shape::MAX_CELLS - 1), dice));
            draft.weapons.push(WeaponDraft::new(
                &format!("Weapon{number}"),
                blast,
                between(1, 3, dice),
            ));
            draft.charge = between(0, 3, dice);
        }
        if let Ok(rules) = Rules::try_from(draft) {
            return rules;
        }
    }
}

/// Grown a cell at a time.
pub fn any_shape(size: usize, dice: &mut Dice) -> Shape {
    let mut cells = vec![Cell::new(20, 20)];
    while cells.len() < size {
        let Cell { row, column } = one_of(&cells, dice);
        let (x, y) = one_of(
            &[(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)],
            dice,
        );
        cells.extend(Some(Cell::new(x, y)).filter(|cell| !cells.contains(cell)));
    }
    Placement::of(&cells).expect("the cells are joined").shape()
}

fn one_of<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    choices[dice.below(choices.len())]
}
