//! Measures how well the levels play, on fleets and rules that nothing was tuned on.

mod evaluation;
mod hardest;
mod hiders;
pub(crate) mod hunters;
pub(crate) mod levels;
pub(crate) mod luck;
mod matches;
mod odds;
pub(crate) mod par;
pub(crate) mod rivals;
mod ways;

use std::error::Error;

use battleship_rules::{
    Announce, Boards, Chart, Fleet, Preset, Rules, RulesDraft, Seed, ShipDraft, Side, Target,
};

use self::hiders::Design;
use self::luck::{Estimate, Sample};
use self::rivals::Rival;
use crate::tools::house_rules::house_rules;
use crate::tools::{optimum, solitaire};
use crate::{Bot, Habits, Level, Situation};

const USAGE: &str = "usage: strength shots LEVEL PRESET|FILE GAMES   the mean shots to sink a fleet
       strength luck LEVEL PRESET|FILE GAMES    the same, with luck taken out
       strength likeliest PRESET|FILE GAMES     expert beside firing at the likeliest cell
       strength eager PRESET|FILE GAMES         expert beside a copy that fires each weapon at once
       strength house RULES GAMES               expert less hard, on random house rules
       strength tiny                            expert beside the optimum, on tiny boards
       strength ways PRESET|FILE GAMES [WAY...] expert in first games against simple ways of hiding
       strength house-ways RULES GAMES          the worst of those, on random house rules
       strength hardest PRESET|FILE HUNTS       a search for the fleet that expert finds hardest
       strength hunters PRESET|FILE MATCHES GAMES [hard|expert|told...]
                                                what they need for the fleets that expert hides
       strength hiders MATCHES [HIDER...]       expert in matches of 100 against hiders
       strength learning MATCHES                what such matches cost against uniform fleets
       strength score LEVEL LEVEL PRESET GAMES  the first level's score against the second
       strength order LEVEL RULES GAMES SEED    its score against the level below, on any rules
       strength extras LEVEL RULES GAMES SEED   the same, with shapes, islands, points and weapons
       strength odds PRESET|FILE POSITIONS      sampled odds, beside exact or much longer runs
       strength par GAMES RULES|PRESET|FILE...  par beside expert's mean, on so many rules or on these
       strength costs PRESET|FILE GAMES         what players are said to lose, and really lose
       strength points PRESET|FILE GAMES        the same in a round robin on a shared board
       strength winning LEVEL PRESET|FILE GAMES chances of winning, beside the results";
/// Width, height, ships, whether they may touch, and what is told.
const TINY: [(i64, i64, &[i64], bool, Announce); 10] = [
    (3, 3, &[2], true, Announce::Sunk),
    (4, 3, &[2, 2], true, Announce::Sunk),
    (4, 3, &[3, 2, 1], true, Announce::Sunk),
    (4, 4, &[3, 2], true, Announce::Sunk),
    (4, 4, &[3, 2], true, Announce::None),
    (4, 4, &[3, 3], true, Announce::Hit),
    (4, 4, &[2, 2, 1], false, Announce::Sunk),
    (5, 4, &[2], true, Announce::Sunk),
    (5, 4, &[4, 3], true, Announce::Sunk),
    (5, 4, &[3, 2], false, Announce::Sunk),
];

pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["shots", level, rules, games] => {
            let (level, rules) = (level.parse()?, read_rules(rules)?);
            let game =
                |game| shots(level, &fleet(&rules, game), &Habits::of_random_fleets(), game).0;
            println!("{}", Estimate::of((0..games.parse()?).map(game)));
        }
        ["luck", level, rules, games] => {
            let (level, rules) = (level.parse()?, read_rules(rules)?);
            let games: Vec<_> = (0..games.parse()?).map(|n| sample(level, &rules, n)).collect();
            let plain = Estimate::of(games.iter().map(|game| game.shots));
            println!("{plain}, and {} with luck taken out", Estimate::luck_aside(&games));
        }
        ["likeliest", rules, games] => {
            rivals::compare(Rival::Likeliest, &read_rules(rules)?, games.parse()?);
        }
        ["eager", rules, games] => {
            rivals::compare(Rival::Eager, &read_rules(rules)?, games.parse()?);
        }
        ["house", rules, games] => house(rules.parse()?, games.parse()?),
        ["tiny"] => tiny()?,
        ["score", first, second, rules, games] => {
            let levels = [first.parse()?, second.parse()?];
            println!("{}", matches::score(levels, &read_rules(rules)?, games.parse()?));
        }
        [family @ ("order" | "extras"), level, rules, games, seed] => {
            let counts = [rules.parse()?, games.parse()?];
            levels::order(level.parse()?, counts, seed.parse()?, family == "extras");
        }
        ["odds", rules, positions] => odds::errors(&read_rules(rules)?, positions.parse()?),
        ["par", games, ref names @ ..] => {
            let mut all = Vec::new();
            for name in names {
                all.extend(name.parse().map_or_else(
                    |_| read_rules(name).map(|it| vec![it]),
                    |n| Ok(par::unlike_rules(n)),
                )?);
            }
            par::errors(&all, games.parse()?);
        }
        ["ways", rules, games, ref names @ ..] => {
            ways::all(&read_rules(rules)?, games.parse()?, names);
        }
        ["house-ways", rules, games] => ways::house(rules.parse()?, games.parse()?),
        ["hardest", rules, hunts] => hardest::run(&read_rules(rules)?, hunts.parse()?),
        ["hunters", rules, matches, length, ref names @ ..] => {
            hunters::all(&read_rules(rules)?, matches.parse()?, length.parse()?, names);
        }
        ["hiders", count, ref names @ ..] => {
            for design in Design::ALL.into_iter().filter(|design| is_among(design, names)) {
                let shots = matches::against(design, &read_rules("classic")?, count.parse()?);
                println!("{design:?}: {shots}");
            }
        }
        ["learning", count] => {
            println!("{}", matches::cost_of_learning(&read_rules("classic")?, count.parse()?));
        }
        ["costs", rules, games] => evaluation::costs(&read_rules(rules)?, games.parse()?),
        ["points", rules, games] => evaluation::points(&read_rules(rules)?, games.parse()?),
        ["winning", level, rules, games] => {
            evaluation::calibration(level.parse()?, &read_rules(rules)?, games.parse()?);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn read_rules(name: &str) -> Result<Rules, Box<dyn Error>> {
    match Preset::named(name) {
        Some(preset) => Ok(preset.rules().clone()),
        None => Ok(Rules::from_toml(&std::fs::read_to_string(name)?)?),
    }
}

/// Whether `item` is among `names`, in any case. All are, if there are none.
fn is_among(item: &impl std::fmt::Debug, names: &[&str]) -> bool {
    names.is_empty() || names.iter().any(|name| name.eq_ignore_ascii_case(&format!("{item:?}")))
}

fn fleet(rules: &Rules, game: u64) -> Fleet {
    Fleet::random(rules, &mut Seed::from(game).branch(0).dice())
}

fn shots(level: Level, fleet: &Fleet, habits: &Habits, game: u64) -> (f64, Chart) {
    let mut bot = Bot::new(level, fleet.rules(), Seed::from(game).branch(1), habits);
    let game = solitaire::play(fleet, |turn| bot.play(turn));
    (solitaire::shots(&game), game.view(Side::First).target().clone())
}

fn sample(level: Level, rules: &Rules, game: u64) -> Sample {
    let seed = Seed::from(game);
    let mut bot = Bot::new(level, rules, seed.branch(1), &Habits::of_random_fleets());
    let aim = |chart: &Chart| bot.aim(Situation::new(chart, 1))[0];
    Sample::play(&mut Target::new(&fleet(rules, game)), aim, &mut seed.branch(2).dice())
}

pub fn describe(rules: &Rules) -> String {
    let (grid, sizes) = (rules.grid(), rules.ships().map(battleship_rules::ShipClass::size));
    let (sizes, touching) =
        (sizes.collect::<Vec<_>>(), if rules.touching() { "" } else { ", apart" });
    let turn = match rules.full_volley() {
        _ if rules.salvo() => ", salvo".to_owned(),
        1 => String::new(),
        shots => format!(", volley {shots}"),
    };
    let again = if rules.again_on_hit() { ", again" } else { "" };
    let shared = if rules.boards() == Boards::Shared { ", shared" } else { "" };
    let (columns, rows, told) = (grid.columns(), grid.rows(), rules.announce());
    let extras = [
        (rules.has_shapes(), ", bent"),
        (!rules.islands().is_empty(), ", islands"),
        (rules.has_points(), ", points"),
        (!rules.weapons().is_empty(), ", weapons"),
    ];
    let extras: String = extras.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    format!("{columns}x{rows} {sizes:?}, told {told:?}{touching}{turn}{again}{shared}{extras}")
}

fn house(how_many: u64, games: u64) {
    let (mut dice, mut all) = (Seed::from(1).dice(), Vec::new());
    for number in 0..how_many {
        let rules = house_rules(&mut dice);
        let pair =
            |game| sample(Level::Expert, &rules, game).less(sample(Level::Hard, &rules, game));
        let pairs: Vec<Sample> = (number * games..(number + 1) * games).map(pair).collect();
        let difference = Estimate::luck_aside(&pairs);
        println!("{:>15}  {}", difference.to_string(), describe(&rules));
        all.push(difference);
    }
    let beyond = |errors: f64| all.iter().filter(|it| it.mean > errors * it.error + 1e-9).count();
    println!("mean {}", Estimate::of(all.iter().map(|it| it.mean)));
    println!("worse by two standard errors on {}, and by three on {}", beyond(2.0), beyond(3.0));
}

/// One seed plays every fleet, so the mean is exact for that seed.
fn tiny() -> Result<(), Box<dyn Error>> {
    for (width, height, sizes, touching, announce) in TINY {
        let mut draft = RulesDraft::default();
        (draft.width, draft.height, draft.touching, draft.announce) =
            (width, height, touching, announce);
        let class = |(index, &size)| ShipDraft::new(&format!("Ship{index}"), size, 1);
        draft.ships = sizes.iter().enumerate().map(class).collect();
        let rules = Rules::try_from(draft)?;
        let fleets = optimum::all_fleets(&rules);
        let best = f64::from(optimum::fewest_shots(&rules, &fleets));
        let expert = optimum::shots_in_all(&fleets, |chart| {
            let mut bot =
                Bot::new(Level::Expert, &rules, Seed::from(1), &Habits::of_random_fleets());
            bot.aim(Situation::new(chart, 1))[0]
        });
        let (expert, count) = (f64::from(expert), f64::from(u32::try_from(fleets.len())?));
        let (name, over) = (describe(&rules), 100.0 * (expert / best - 1.0));
        println!("{name:<34}{:.4} against {:.4}: {over:.2}% over", expert / count, best / count);
    }
    Ok(())
}
