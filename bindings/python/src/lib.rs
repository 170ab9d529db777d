//! The native half of the Python package `battleship_gym`, which `docs/python.md` describes.
//!
//! **Nothing here is stable.** `_native.pyi` gives Python the types of this module.

mod action;
mod advice;
mod array;
mod batch;
mod bot;
mod dialogue;
mod episode;
mod fleet;
mod game;
mod observation;
mod position;
mod prompt;
mod referee;
mod render;
mod reply;
mod reward;
mod rules_file;
mod setup;
mod shooter;
mod stream;
mod terms;

use std::io;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        batch::{observe_all, step_all},
        bot::serve,
        game::Game,
        rules_file::load_rules,
        setup::Setup,
    };
}

fn value_error(cause: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(format!("{cause:#}"))
}

/// A `ValueError` for what a file holds, and an `OSError` for one that cannot be read.
fn file_error(cause: io::Error) -> PyErr {
    if cause.kind() == io::ErrorKind::InvalidData { value_error(cause) } else { cause.into() }
}
