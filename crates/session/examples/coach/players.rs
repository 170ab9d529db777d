//! Scripted players: some of unlike strengths and styles, and some with one habit planted.

use battleship_engine::{Bot, Habits, Level, Odds, Situation};
use battleship_rules::{
    Boards, Cell, CellSet, Chart, Dice, Fleet, Game, Player, Preset, Seed, Side,
};
use battleship_session::review::Habit;

/// The cells to pick among, where it does not play as its level does.
type Quirk = fn(&Turn<'_>, &mut Dice) -> CellSet;

#[derive(Clone, Copy)]
pub struct Script {
    pub name: &'static str,
    pub rules: &'static str,
    level: Level,
    quirk: Quirk,
}

pub struct Turn<'a> {
    chart: &'a Chart,
    /// The shots of this volley so far.
    aimed: &'a [Cell],
}

const fn script(name: &'static str, rules: &'static str, level: Level, quirk: Quirk) -> Script {
    Script { name, rules, level, quirk }
}

pub const fn level(level: Level, rules: &'static str) -> Script {
    script(level.name(), rules, level, |turn, _| turn.open_if(|_| true, false))
}

/// Weakest first.
pub const STYLES: [Script; 5] = [
    script("easy, but forgets a hit at times", "classic", Level::Easy, |turn, dice| {
        turn.open_if(|_| true, dice.fraction() < 0.15)
    }),
    script("searches at random, follows up well", "classic", Level::Hard, |turn, _| {
        turn.open_if(|_| true, turn.is_hunting())
    }),
    script("sweeps a chessboard from the top", "classic", Level::Normal, |turn, _| {
        turn.open_if(|it| (it.row + it.column) % 2 == 0, turn.is_hunting()).iter().take(1).collect()
    }),
    script("sweeps every third diagonal", "classic", Level::Normal, |turn, _| {
        turn.open_if(|it| (it.row + it.column) % 3 == 0, turn.is_hunting())
    }),
    script("hard, but one shot in ten at random", "classic", Level::Hard, |turn, dice| {
        turn.open_if(|_| true, dice.fraction() < 0.1)
    }),
];

pub const PLANTED: [(Habit, Script); 8] = [
    (
        Habit::LeftWounded,
        script("often searches on after a hit", "classic", Level::Hard, |turn, dice| {
            let near = turn.beside(turn.chart.wounds());
            turn.likeliest(
                turn.open_if(|it| !near.contains(it), !turn.is_hunting() && dice.fraction() < 0.6),
            )
        }),
    ),
    (
        Habit::FollowedUpBadly,
        script("ignores the line of its hits", "classic", Level::Hard, |turn, _| {
            let wounds = turn.chart.wounds();
            turn.beside(if wounds.len() > 1 { wounds } else { CellSet::default() })
        }),
    ),
    (
        Habit::OffPattern,
        script("searches on both colours in turn", "classic", Level::Hard, |turn, _| {
            let colour = turn.chart.history().len() % 2;
            turn.likeliest(
                turn.open_if(|it| usize::from(it.row + it.column) % 2 == colour, turn.is_hunting()),
            )
        }),
    ),
    (
        Habit::OffPattern,
        script("often fires next to its last miss", "classic", Level::Hard, |turn, dice| {
            let last =
                turn.chart.history().last().filter(|_| turn.is_hunting() && dice.fraction() < 0.5);
            turn.likeliest(turn.beside(last.map(|shot| shot.0).into_iter().collect()))
        }),
    ),
    (
        Habit::Cramped,
        script("often searches the rim", "classic", Level::Hard, |turn, dice| {
            turn.open_if(
                |it| it.row % 9 == 0 || it.column % 9 == 0,
                turn.is_hunting() && dice.fraction() < 0.5,
            )
        }),
    ),
    (
        Habit::CouldNotHit,
        script("searches gaps that no ship fits", "russian", Level::Hard, |turn, dice| {
            let corners =
                turn.chart.hits().iter().flat_map(|hit| turn.chart.rules().grid().around(hit));
            let (corners, sides) = (corners.collect::<CellSet>(), turn.beside(*turn.chart.hits()));
            turn.open_if(|it| corners.contains(it) && !sides.contains(it), dice.fraction() < 0.3)
        }),
    ),
    (
        Habit::Overlapping,
        script("bunches its volleys", "salvo", Level::Hard, |turn, _| {
            turn.beside(turn.aimed.iter().copied().filter(|_| turn.is_hunting()).collect())
        }),
    ),
    (
        Habit::MissedSinkings,
        script("never fires by a hit", "shared-pairs", Level::Expert, |turn, _| {
            let near = turn.beside(turn.chart.wounds());
            turn.open_if(|it| !near.contains(it), !turn.is_hunting())
        }),
    ),
];

impl Turn<'_> {
    fn is_hunting(&self) -> bool {
        self.chart.wounds().is_empty()
    }

    fn open_if(&self, is_wanted: impl Fn(Cell) -> bool, is_due: bool) -> CellSet {
        self.chart.open().iter().filter(|&cell| is_due && is_wanted(cell)).collect()
    }

    fn beside(&self, cells: CellSet) -> CellSet {
        let grid = self.chart.rules().grid();
        cells.iter().flat_map(|cell| grid.neighbours(cell)).collect::<CellSet>()
            & *self.chart.open()
    }

    fn likeliest(&self, cells: CellSet) -> CellSet {
        let odds = cells.iter().next().and_then(|_| Odds::of(self.chart).ok());
        let best =
            odds.and_then(|odds| cells.iter().max_by(|&a, &b| odds.at(a).total_cmp(&odds.at(b))));
        best.into_iter().collect()
    }
}

impl Script {
    /// A whole game, in which the script fires first as a person does.
    pub fn play(self, opponent: Level, habits: &Habits, seed: Seed) -> Game {
        let (rules, mut dice) = (Preset::named(self.rules).expect("a preset").rules(), seed.dice());
        let boards = if rules.boards() == Boards::Shared { 1 } else { 2 };
        let fleets: Vec<_> = (0..boards).map(|_| Fleet::random(rules, &mut dice)).collect();
        let mut game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).expect("a game");
        let mut own = Bot::new(self.level, rules, seed.branch(1), &Habits::of_random_fleets());
        let mut other = Bot::new(opponent, rules, seed.branch(2), habits);
        while let Some(side) = game.to_move() {
            let situation = game.view(side).into();
            let volley = match side {
                Side::First => self.aim(&mut own, situation, &mut dice),
                Side::Second => other.aim(situation).to_vec(),
            };
            game.fire(side, &volley).expect("a legal move");
        }
        game
    }

    fn aim(self, bot: &mut Bot, situation: Situation<'_>, dice: &mut Dice) -> Vec<Cell> {
        let (usual, mut volley) = (bot.aim(situation), Vec::new());
        while volley.len() < usual.len() {
            let quirky = (self.quirk)(&Turn { chart: situation.chart(), aimed: &volley }, dice);
            let quirky = (quirky - volley.iter().copied().collect()).choose(dice);
            volley.extend(quirky.or_else(|| usual.iter().copied().find(|it| !volley.contains(it))));
        }
        volley
    }
}
