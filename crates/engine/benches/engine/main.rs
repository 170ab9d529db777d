//! What the engine costs, beside the baseline B in the same run. One core, in CPU time.
//!
//! The argument `odds`, `play`, `costly` or `reviews` runs that part alone, and the names of presets
//! after it run those alone.

mod baseline;

use std::hint::black_box;
use std::time::Duration;

use battleship_engine::{Bot, FleetReview, Habits, Level, Odds, Placer, Review, Situation};
use battleship_rules::{
    Arsenal, Boards, Cell, Chart, Fleet, Game, Outcome, Preset, Rules, Seed, Side, Target,
};
use cpu_time::ThreadTime;

/// Scattered, so that the position has no symmetry.
const MISSES: [Cell; 4] = [Cell::new(4, 4), Cell::new(6, 5), Cell::new(2, 7), Cell::new(7, 1)];

fn main() {
    let classic = Preset::named("classic").expect("a preset").rules();
    let b = quickest(15, || baseline::count(black_box(0)));
    println!("B = {b:.2?}");
    let wants = |part: &str| {
        let mut named = std::env::args().skip(1).filter(|it| !it.starts_with('-')).peekable();
        named.peek().is_none() || named.any(|name| name == part)
    };
    if wants("odds") {
        exact_odds(classic);
    }
    if wants("play") {
        play(classic, b);
    }
    if wants("costly") {
        costly(b);
    }
    if wants("reviews") {
        reviews(b);
    }
}

fn presets() -> impl Iterator<Item = &'static Preset> {
    let named: Vec<_> =
        std::env::args().filter_map(|it| Some(Preset::named(&it)?.name())).collect();
    Preset::all().iter().filter(move |it| named.is_empty() || named.contains(&it.name()))
}

fn play(classic: &Rules, b: Duration) {
    println!("\n{:<31}{:>6}{:>10}{:>14}", "", "games", "a game", "slowest move");
    let report = |title: &str, games, player: Player<'_>| {
        let (game, slowest) = player.cost(games);
        let (game, slowest) = (game.div_duration_f64(b), slowest.div_duration_f64(b));
        println!("{title:<31}{games:>6}{game:>8.3} B{slowest:>12.3} B");
    };
    for preset in presets() {
        let (rules, habits) = (preset.rules(), &Habits::of_random_fleets());
        for level in [Level::Hard, Level::Expert] {
            let player = Player { level, rules, habits, placer: Placer::Uniform };
            report(
                &format!("{level}, {}", preset.name()),
                if rules.touching() { 300 } else { 30 },
                player,
            );
        }
    }
    if !presets().any(|it| it.rules() == classic) {
        return;
    }
    let habits = Habits::of_person();
    let expert =
        |habits| Player { level: Level::Expert, rules: classic, habits, placer: Placer::People };
    report("expert, a person's first game", 300, expert(&habits));
    let (apart, mut dice) = (Placer::Apart.dealer(classic).expect("room"), Seed::from(0).dice());
    let mut learned = habits.clone();
    (0..Habits::MEMORY).for_each(|_| learned.learn(&apart.deal(&mut dice)));
    report(
        "expert, with habits learned",
        100,
        Player { placer: Placer::Apart, ..expert(&learned) },
    );
    print_peak_memory("of play");
}

/// The presets whose exact odds take longest.
fn costly(b: Duration) {
    for preset in presets().filter(|it| !it.rules().touching() || it.rules().has_shapes()) {
        costly_odds(preset, b);
    }
    print_peak_memory("with those odds");
}

fn reviews(b: Duration) {
    for preset in presets() {
        review(preset.name(), preset.rules(), 10, b);
    }
    if presets().count() == Preset::all().len() {
        review(
            "armada",
            &Rules::from_toml(include_str!("armada.toml")).expect("sound rules"),
            2,
            b,
        );
    }
}

fn exact_odds(classic: &Rules) {
    let (mut chart, grid) = (Chart::new(classic), classic.grid());
    for cell in MISSES {
        chart.record(cell, Outcome::Miss).expect("an open cell");
    }
    let misses = MISSES.iter().map(|&cell| 1 << grid.index(cell)).sum();

    let (odds, (layouts, by_cell)) = (Odds::of(&chart).expect("a layout"), baseline::count(misses));
    assert_eq!(odds.layouts(), Some(layouts.into()));
    #[expect(clippy::cast_precision_loss, reason = "the counts are below 2^53")]
    let agrees = |(cell, count)| (odds.at(cell) - count as f64 / layouts as f64).abs() < 1e-12;
    assert!(grid.cells().zip(by_cell).all(agrees));

    let theirs = quickest(15, || baseline::count(black_box(misses)));
    let ours = quickest(100, || Odds::of(black_box(&chart)));
    let ratio = theirs.div_duration_f64(ours);
    println!("exact odds after four misses: {ours:.2?} against {theirs:.2?}, {ratio:.1}x as fast");
}

/// Over the positions of `hard`'s games, and after 30 scattered misses.
fn costly_odds(preset: &Preset, b: Duration) {
    let rules = preset.rules();
    let (mut positions, mut exact, mut within_b) = (0.0, 0.0, 0.0);
    let (mut slowest, mut slowest_scattered) = (Duration::ZERO, Duration::ZERO);
    let time = |chart: &Chart| {
        let began = ThreadTime::now();
        (Odds::of(chart).is_ok_and(|odds| odds.is_exact()), began.elapsed())
    };
    for seed in (0..20).map(Seed::from) {
        let mut dice = seed.branch(0).dice();
        let fleet = Fleet::random(rules, &mut dice);
        let mut bot = Bot::new(Level::Hard, rules, seed, &Habits::of_random_fleets());
        let mut target = Target::new(&fleet);
        while !target.chart().is_cleared() {
            let (is_exact, time) = time(target.chart());
            positions += 1.0;
            exact += f64::from(is_exact);
            within_b += f64::from(is_exact && time <= b);
            slowest = slowest.max(time);
            target
                .fire(bot.aim(Situation::new(target.chart(), 1)), |_, _| {})
                .expect("a legal shot");
        }

        let mut water: Vec<Cell> = rules.sea().iter().collect();
        water.retain(|&cell| !target.chart().hits().contains(cell));
        dice.shuffle(&mut water);
        let mut target = Target::new(&fleet);
        target.fire(&water[..30], |_, _| {}).expect("open cells");
        let (is_exact, time) = time(target.chart());
        assert!(is_exact);
        slowest_scattered = slowest_scattered.max(time);
    }
    println!(
        "{}: exact in {:.1}% of {positions} positions, within B in {:.1}%; slowest {:.2} B, or {:.3} B after 30 misses",
        preset.name(),
        100.0 * exact / positions,
        100.0 * within_b / positions,
        slowest.div_duration_f64(b),
        slowest_scattered.div_duration_f64(b),
    );
}

/// Both sides' shots and fleets, in games between two of `normal`.
fn review(name: &str, rules: &Rules, games: u32, b: Duration) {
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    for seed in (0..games).map(|game| Seed::from(u64::from(game))) {
        let (mut dice, is_shared) = (seed.dice(), rules.boards() == Boards::Shared);
        let fleets = [(); 2].map(|()| Fleet::random(rules, &mut dice));
        let in_play = &fleets[is_shared.into()..];
        let mut game = Game::new(["First", "Second"].map(battleship_rules::Player::new), in_play)
            .expect("fleets");
        let bot =
            |seat| Bot::new(Level::Normal, rules, seed.branch(seat), &Habits::of_random_fleets());
        let mut bots = [0, 1].map(bot);
        while let Some(side) = game.to_move() {
            game.play(side, &bots[side.index()].play(game.view(side).into()))
                .expect("a legal move");
        }
        let time = quickest(2, || {
            let hiding = (!is_shared).then(|| fleets.each_ref().map(FleetReview::of));
            (Side::BOTH.map(|side| Review::of(&game, side)), hiding)
        });
        (total, slowest) = (total + time, slowest.max(time));
    }
    let [mean, slowest] = [total / games, slowest].map(|time| time.div_duration_f64(b));
    println!("a review of {name}: {mean:.1} B, and at most {slowest:.1} B over {games} games");
}

/// Other work on the machine can only add time, so the least of several runs is the truest.
fn quickest<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = ThreadTime::now();
        black_box(work());
        began.elapsed()
    };
    (0..runs).map(time).min().unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Player<'a> {
    level: Level,
    rules: &'a Rules,
    habits: &'a Habits,
    placer: Placer,
}

impl Player<'_> {
    /// The mean time of a game, and the time of the slowest move. Making the bot counts as part
    /// of its first move.
    fn cost(self, games: u32) -> (Duration, Duration) {
        let Self { level, rules, habits, placer } = self;
        let dealer = placer.dealer(rules).expect("room for the fleet");
        let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
        for seed in (0..games).map(|game| Seed::from(u64::from(game))) {
            let mut target = Target::new(&dealer.deal(&mut seed.branch(0).dice()));
            let (mut arsenal, mut began) = (Arsenal::new(rules), ThreadTime::now());
            let mut bot = Bot::new(level, rules, seed, habits);
            while !target.chart().is_cleared() {
                let turn = Situation::new(target.chart(), rules.full_volley());
                let chosen = bot.play(turn.with_arsenal(arsenal));
                let time = began.elapsed();
                (total, slowest) = (total + time, slowest.max(time));
                target.play(&chosen, |_, _, _| {}).expect("a legal move");
                arsenal = arsenal.after(chosen.weapon());
                began = ThreadTime::now();
            }
        }
        (total / games, slowest)
    }
}

fn print_peak_memory(when: &str) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("\npeak memory {when}: {}\n", peak.map_or("not known here", str::trim));
}
