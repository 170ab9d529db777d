//! A wide, seeded family of rules.

use battleship_rules::{Announce, Dice, Rules, RulesDraft, ShipDraft};

/// Sizes are drawn from this list, so the usual ones come most often.
const SIZES: [i64; 12] = [1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6];

/// A board of 5 to 12 cells a side with 2 to 8 ships, which may not touch in three cases of ten.
pub fn house_rules(dice: &mut Dice) -> Rules {
    loop {
        let mut draft = RulesDraft::default();
        draft.width = between(5, 12, dice);
        draft.height = (draft.width + between(-2, 2, dice)).clamp(5, 12);
        draft.touching = dice.below(10) >= 3;
        draft.announce = match dice.below(10) {
            0 => Announce::None,
            1 => Announce::Hit,
            _ => Announce::Sunk,
        };
        let class = |index: i64| {
            let count = if dice.below(3) == 0 { between(2, 5, dice) } else { 1 };
            (format!("Ship{index}"), SIZES[dice.below(SIZES.len())], count)
        };
        let mut classes: Vec<_> = (0..5).map(class).collect();
        classes.truncate(1 + dice.below(5));
        draft.ships =
            classes.iter().map(|(name, size, count)| ShipDraft::new(name, *size, *count)).collect();

        let ships: i64 = draft.ships.iter().map(|ship| ship.count).sum();
        let cells: i64 = draft.ships.iter().map(|ship| ship.count * ship.size).sum();
        // Ships take up at most a third of the board, or with their halos five sixths.
        let is_roomy = 3 * cells <= draft.width * draft.height
            && (draft.touching || 12 * (cells + ships) <= 5 * draft.width * draft.height);
        if (2..=8).contains(&ships)
            && is_roomy
            && let Ok(rules) = Rules::try_from(draft)
        {
            return rules;
        }
    }
}

pub fn between(low: i64, high: i64, dice: &mut Dice) -> i64 {
    (low..=high).nth(dice.below((low..=high).count())).unwrap_or(low)
}
