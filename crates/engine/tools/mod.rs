//! The programs that make the engine's tables and measure its play. They reach into its workings,
//! so they are part of the crate, under the feature `tools`.
//!
//! These commands print the tables of `src/tuned`:
//!
//! ```sh
//! run() { cargo run --release -p battleship-engine --features tools --example tools "$@"; }
//! run fit-people                    # people.in
//! run tune-hunt draft 30 2400       # tools/tune_hunt/draft.in, which the next two start from
//! run tune-hunt hard 50 4400        # hard.in
//! run tune-hunt expert 100 6000     # expert.in
//! run tune-hunt apart 30 1500       # apart.in
//! run tune-hiding touching 10 1600  # hiding-touching.in, up to the noise of its games
//! run tune-hiding apart 10 400      # hiding-apart.in, likewise
//! run fit-par luck 90 24            # luck.in
//! run fit-evaluation 12000 12       # evaluation.in, which depends on the hunt's tables
//! run fit-weapons 6000              # weapons.in, which depends on that
//! run fit-par presets 1400          # par.in, as does this
//! run fit-winning 1000              # winning.in, likewise
//! ```

pub(crate) mod any_rules;
pub(crate) mod optimum;
pub(crate) mod probe;
pub(crate) mod solitaire;
pub(crate) mod strength;

mod appraised;
mod fit_evaluation;
mod fit_par;
mod fit_people;
mod fit_weapons;
mod fit_winning;
mod house_rules;
mod network;
mod quick_hunter;
mod regression;
mod tune_hiding;
mod tune_hunt;

use std::error::Error;

const USAGE: &str = "usage: tools strength|tune-hunt|tune-hiding|fit-people|fit-evaluation|fit-weapons|fit-par|fit-winning ...";

/// Runs the program that the first of `arguments` names.
///
/// # Errors
/// If they are not what it takes.
pub fn run_tool(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let (name, arguments) = arguments.split_first().ok_or(USAGE)?;
    match name.as_str() {
        "strength" => strength::run(arguments),
        "tune-hiding" => tune_hiding::run(arguments),
        "tune-hunt" => tune_hunt::run(arguments),
        "fit-people" => fit_people::run(),
        "fit-evaluation" => fit_evaluation::run(arguments),
        "fit-par" => fit_par::run(arguments),
        "fit-weapons" => fit_weapons::run(arguments),
        "fit-winning" => fit_winning::run(arguments),
        _ => Err(USAGE.into()),
    }
}
