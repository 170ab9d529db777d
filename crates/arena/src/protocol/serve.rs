//! The bot's end: it keeps the chart for a player, under any referee.

use std::io::{BufRead, Write};

use anyhow::{Context, ensure};
use battleship_engine::{Level, Situation};
use battleship_formats::read_line;
use battleship_rules::{
    Boards, Cell, Chart, ChartError, Clue, Dice, Fleet, FleetError, Mark, Move, Outcome, Rules,
    RulesDraft, Seed, ShipPosition, Side, Strike, StrikeDraft,
};
use battleship_session::contestant::{BuiltIn, Contestant, OpponentKind, bot_seed};
use battleship_text::Message;

use super::game_settings::GameSettings;
use super::order::ShotResult;
use super::stock::Stock;
use super::words::excerpt;
use super::{Answer, Feature, Order};

/// The choices behind a bot's answers.
pub trait Responder {
    /// The rules that its greeting names.
    fn understands(&self) -> Vec<Feature> {
        Feature::ALL.into()
    }

    /// It has a new opponent, and is to forget the last.
    fn meet(&mut self, _opponent: OpponentKind) {}

    fn begin(&mut self, rules: &Rules, seed: u64) -> anyhow::Result<()>;

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> anyhow::Result<Fleet>;

    /// As many different open cells as the turn takes, or a weapon that is ready.
    fn play(&mut self, situation: Situation<'_>) -> anyhow::Result<Move>;

    /// The opponent's shots that follow are those of a weapon.
    fn incoming_strike(&mut self, _strike: Strike) {}

    /// What came of one of the opponent's shots.
    fn incoming(&mut self, _cell: Cell, _outcome: Outcome) {}

    /// The opponent's `fleet` is revealed, after the shots on `chart`.
    fn learn(&mut self, _fleet: &Fleet, _chart: &Chart) {}
}

impl Responder for BuiltIn {
    fn meet(&mut self, opponent: OpponentKind) {
        Contestant::meet(self, opponent);
    }

    fn begin(&mut self, rules: &Rules, seed: u64) -> anyhow::Result<()> {
        Ok(Contestant::begin(self, rules, Side::First, seed)?)
    }

    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> anyhow::Result<Fleet> {
        Ok(Contestant::place(self, rules, dice)?)
    }

    fn play(&mut self, situation: Situation<'_>) -> anyhow::Result<Move> {
        Ok(Contestant::play(self, situation)?)
    }

    fn incoming(&mut self, cell: Cell, _: Outcome) {
        self.note_incoming(cell);
    }

    fn learn(&mut self, fleet: &Fleet, chart: &Chart) {
        BuiltIn::learn(self, fleet, chart);
    }
}

/// [`serve_as`] for a built-in `level`.
pub fn serve(
    level: Level,
    seed: Seed,
    input: impl BufRead,
    output: impl Write,
) -> anyhow::Result<()> {
    serve_as(&format!("battleship-{level}"), &mut BuiltIn::new(level), seed, input, output)
}

/// Plays under `name` until the referee says `quit` or falls silent. Games that the referee gives
/// no seed for follow from `seed`.
///
/// # Errors
/// At the first line that is malformed or contradicts those before it, or that `responder` fails on.
pub fn serve_as(
    name: &str,
    responder: &mut dyn Responder,
    seed: Seed,
    mut input: impl BufRead,
    mut output: impl Write,
) -> anyhow::Result<()> {
    let mut state = BotState { name, responder, game: None, seed };
    for number in 1_u64.. {
        let place = || format!("line {number} from the referee");
        let Some(line) = read_line(&mut input).with_context(place)? else { break };
        let quoted = || format!("{}, `{}`", place(), excerpt(line.trim()));
        let answer = match Order::parse(&line).with_context(quoted)? {
            None => None,
            Some(Order::Quit) => break,
            Some(order) => state.obey(order).with_context(quoted)?,
        };
        if let Some(answer) = answer {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

struct BotState<'a> {
    name: &'a str,
    responder: &'a mut dyn Responder,
    seed: Seed,
    /// Kept past `over`, since a referee may reveal a fleet after it.
    game: Option<GameSoFar>,
}

struct GameSoFar {
    /// The rules as they were given. Checking rules is a search, so it is not repeated.
    draft: RulesDraft,
    chart: Chart,
    fleet_seed: Seed,
    /// Whether the last shot fell on the bot's own fleet.
    is_under_fire: bool,
}

impl BotState<'_> {
    fn obey(&mut self, order: Order) -> anyhow::Result<Option<Answer>> {
        let game = self.game.as_mut().ok_or(NoGame);
        match order {
            Order::Hello => {
                return Ok(Some(Answer::Hello(self.name.into(), self.responder.understands())));
            }
            Order::Place => {
                let game = game?;
                let fleet =
                    self.responder.place(game.chart.rules(), &mut game.fleet_seed.dice())?;
                return Ok(Some(Answer::Fleet(fleet.positions())));
            }
            Order::Fire(shots, stock) => {
                return game?.play(self.responder, shots, &stock).map(Some);
            }
            Order::Strike { strike, is_own: false } => {
                self.responder.incoming_strike(strike.check(game?.chart.rules())?);
            }
            Order::Match(opponent) => self.responder.meet(opponent),
            Order::Game(settings) => self.begin(settings)?,
            Order::Result(result) => {
                game?.record(Side::First, &result)?;
            }
            Order::Incoming(result) => {
                self.responder.incoming(result.cell, game?.record(Side::Second, &result)?);
            }
            Order::Wreck(ship) => game?.record_wreck(&ship)?,
            Order::Reveal(ships) => {
                let chart = &game?.chart;
                if chart.rules().boards() == Boards::Own {
                    self.responder.learn(&Fleet::from_positions(chart.rules(), &ships)?, chart);
                }
            }
            Order::Strike { .. } | Order::Wasted(_) | Order::Over(_) | Order::Quit => {}
        }
        Ok(None)
    }

    fn begin(&mut self, settings: GameSettings) -> anyhow::Result<()> {
        let rules = match &self.game {
            Some(last) if last.draft == settings.rules => last.chart.rules().clone(),
            _ => Rules::try_from(settings.rules.clone()).map_err(|it| Message::from(&it))?,
        };
        self.seed = self.seed.branch(0);
        let seed = settings.seed.unwrap_or_else(|| bot_seed(self.seed));
        self.responder.begin(&rules, seed)?;
        self.game = Some(GameSoFar {
            draft: settings.rules,
            chart: Chart::new(&rules),
            fleet_seed: Seed::from(seed).branch(0),
            is_under_fire: false,
        });
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("no game has begun; send a `game` line first")]
struct NoGame;

impl GameSoFar {
    /// The bot counts itself as the first side, whoever fires first.
    fn record(&mut self, by: Side, result: &ShotResult) -> anyhow::Result<Outcome> {
        let outcome = result.outcome(self.chart.rules())?;
        self.is_under_fire = by == Side::Second && self.chart.rules().boards() == Boards::Own;
        if !self.is_under_fire {
            self.chart.record(result.cell, outcome)?;
        }
        Ok(outcome)
    }

    /// Another referee may show the bot its own wrecks, or a volley's after all of its results.
    fn record_wreck(&mut self, ship: &ShipPosition) -> anyhow::Result<()> {
        if self.is_under_fire {
            return Ok(());
        }
        let rules = self.chart.rules();
        let class = (rules.class_named(&ship.name))
            .ok_or_else(|| FleetError::unknown_ship(rules, &ship.name))?;
        let wreck = class.placement(ship.start, ship.orientation);
        ensure!(rules.grid().holds(wreck), "that ship would be off the board");
        let sank_it = |&&(cell, outcome): &&(Cell, Outcome)| {
            wreck.covers(cell) && [None, Some(class.id())].map(Outcome::Sunk).contains(&outcome)
        };
        let &(cell, _) = self.chart.history().iter().find(sank_it).ok_or(ChartError::StrayClue)?;
        Ok(self.chart.add_clue(cell, Clue::Wreck(wreck))?)
    }

    fn play(
        &self,
        responder: &mut dyn Responder,
        shots: usize,
        stock: &Stock,
    ) -> anyhow::Result<Answer> {
        let chart = &self.chart;
        let open = chart.open().len();
        ensure!(!chart.is_cleared(), "the whole fleet has been hit already");
        ensure!(open > 0, "the results so far leave no cell where a ship could be");
        if shots == 0 {
            return Ok(Answer::Shots(Vec::new()));
        }
        let situation =
            Situation::new(chart, shots.min(open)).with_arsenal(stock.arsenal(chart.rules())?);
        // A referee that marks no water beside wrecks may ask for more shots than are open.
        let water = chart.rules().grid().cells().filter(|&cell| chart.mark(cell) == Mark::Water);
        Ok(match responder.play(situation)? {
            Move::Volley(cells) => {
                Answer::Shots(cells.into_iter().chain(water).take(shots).collect())
            }
            Move::Strike(strike) => Answer::Strike(StrikeDraft::of(strike, chart.rules())),
        })
    }
}
