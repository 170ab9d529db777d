//! Whole positions and games, against slower ways to the same answers.

mod equilibrium;
mod evaluation;
mod exactness;
mod extras;
mod fitting;
mod habits;
mod hiding;
mod levels;
mod naive;
mod play;
mod positions;
mod reasons;
mod review;
mod sampling;
mod strength;
mod truth;
mod variants;
mod volleys;
