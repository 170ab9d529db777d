//! A whole game between two levels, with each turn appraised as a review would.

use battleship_rules::{Boards, Fleet, Game, Move, Player, Rules, Seed, Side, Verdict};

use crate::evaluation::{Appraisal, Outlook};
use crate::review::winning::Trail;
use crate::{Bot, Habits, Level, Situation};

/// Fleets are dealt uniformly, whatever the level.
pub fn play(levels: [Level; 2], rules: &Rules, seed: Seed) -> (Game, [Trail; 2]) {
    let (mut dice, boards) = (seed.dice(), if rules.boards() == Boards::Shared { 1 } else { 2 });
    let fleets: Vec<_> = (0..boards).map(|_| Fleet::random(rules, &mut dice)).collect();
    let mut trails = [Trail::default(), Trail::default()];
    let game = play_out(levels, &fleets, seed, |side, situation, chosen| {
        let mut appraisal = Appraisal::of(situation).expect("a game in play");
        trails[side.index()].outlooks.push(appraisal.outlook());
        trails[side.index()].lost += appraisal.cost_of(chosen);
    });
    for side in Side::BOTH {
        let view = game.view(side);
        let last = view.turns().rfind(|turn| turn[0].by == side && turn[0].strike.is_none());
        let end = Situation::new(view.target(), last.map_or(1, <[_]>::len));
        let end = Appraisal::of(end.with_arsenal(view.arsenal()));
        trails[side.index()].outlooks.push(end.map_or_else(Outlook::default, |it| it.outlook()));
    }
    (game, trails)
}

/// `watch` is shown each move before it is made.
pub fn play_out(
    levels: [Level; 2],
    fleets: &[Fleet],
    seed: Seed,
    mut watch: impl FnMut(Side, Situation<'_>, &Move),
) -> Game {
    let mut game = Game::new(["First", "Second"].map(Player::new), fleets).expect("legal fleets");
    let bot = |seat: u8| {
        let level = levels[usize::from(seat)];
        Bot::new(level, game.rules(), seed.branch(seat.into()), &Habits::of_random_fleets())
    };
    let mut bots = [0, 1].map(bot);
    while let Some(side) = game.to_move() {
        let chosen = bots[side.index()].play(game.view(side).into());
        watch(side, game.view(side).into(), &chosen);
        game.play(side, &chosen).expect("a legal move");
    }
    game
}

/// 1 if the first side won, and a half for a draw.
pub fn result(game: &Game) -> f64 {
    game.verdict().and_then(Verdict::winner).map_or(0.5, |side| f64::from(side == Side::First))
}
