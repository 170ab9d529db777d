//! The programs that make the engine's tables and measure its play. They reach into its workings,
//! so they are part of the crate, under the feature `tools`.

pub(crate) mod any_rules;
pub(crate) mod optimum;
pub(crate) mod probe;
pub(crate) mod strength;

mod appraised;
mod fit_evaluation;
mod fit_par;
mod fit_people;
mod fit_winning;
mod house_rules;
mod network;
mod quick_hunter;
mod regression;
mod tune_hiding;
mod tune_hunt;

use std::error::Error;

const USAGE: &str =
    "usage: tools strength|tune-hunt|tune-hiding|fit-people|fit-evaluation|fit-par|fit-winning ...";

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
        "fit-winning" => fit_winning::run(arguments),
        _ => Err(USAGE.into()),
    }
}
