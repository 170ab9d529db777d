//! The messages as TypeScript declarations.

use std::collections::BTreeMap;
use std::fmt::Write;

use battleship_engine::Level;
use battleship_rules::{Announce, Boards, Notation, Orientation, RepeatShot};
use serde::Serialize;
use ts_rs::{Config, TS, TypeVisitor};

use super::REGENERATE;
use crate::api::referee::{Call, Reply};
use crate::api::request::{RequestVisitor, visit_requests};
use crate::api::{
    ClientMessage, MAX_MESSAGE, MAX_STANDINGS, ServerMessage, TOKEN_HEADER, VERSION, VERSION_HEADER,
};
use crate::review::Sign;

pub fn declarations() -> String {
    let mut all = Declarations::default();
    // The public libraries do not depend on ts-rs, so their types are spelled out.
    all.alias("Cell", "[column: number, row: number]");
    all.alias("ShipPosition", "{ name: string, start: Cell, orientation: Orientation }");
    all.alias("Strike", "{ weapon: string, cell: Cell, orientation: Orientation }");
    all.alias("Message", "{ id: string, args?: Record<string, Value> }");
    all.alias(
        "Value",
        "string | number | Message | Value[] | { figure: string } | { cell: Cell } | \
        { column: number } | { row: number }",
    );
    all.one_of("Orientation", &Orientation::ALL);
    all.one_of("RepeatShot", &[RepeatShot::Retry, RepeatShot::LoseTurn]);
    all.one_of("Boards", &[Boards::Own, Boards::Shared]);
    all.one_of("Announce", &[Announce::Sunk, Announce::Hit, Announce::None]);
    all.alias(
        "ShipDraft",
        "{ name: string, size: number, shape?: string[], count: number, points?: number, \
        symbol?: string }",
    );
    all.alias("WeaponDraft", "{ name: string, shape?: string[], runs?: boolean, count: number }");
    all.alias(
        "RulesDraft",
        "{ width: number, height: number, boards: Boards, touching: boolean, salvo: boolean, \
        volley?: number, again_on_hit: boolean, repeat_shot: RepeatShot, announce: Announce, \
        show_wrecks?: boolean, coords: Notation, islands?: string[], charge?: number, \
        ships: ShipDraft[], weapons?: WeaponDraft[] }",
    );
    all.one_of("Notation", Notation::ALL);
    all.one_of("Level", &[Level::ALL, &[Level::Matched]].concat());
    // With one value each, so that `tsc` checks the page's own constants.
    all.one_of("Version", &[VERSION]);
    all.one_of("VersionHeader", &[VERSION_HEADER]);
    all.one_of("TokenHeader", &[TOKEN_HEADER]);
    all.one_of("LongestMessage", &[MAX_MESSAGE]);
    all.one_of("MostStandings", &[MAX_STANDINGS]);

    all.visit::<Sign>();
    all.visit::<ClientMessage>();
    all.visit::<ServerMessage>();
    all.visit::<Call>();
    all.visit::<Reply>();
    visit_requests(&mut all);
    all.alias("Requests", &format!("{{\n{}}}", all.requests));

    let head = format!("// Written from crates/session/src/api by `{REGENERATE}`.");
    let text = [head].into_iter().chain(all.types.into_values()).collect::<Vec<_>>().join("\n\n");
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Visiting a type declares it, and every type that it holds.
#[derive(Default)]
struct Declarations {
    /// By name.
    types: BTreeMap<String, String>,
    /// A line each.
    requests: String,
}

impl Declarations {
    fn alias(&mut self, name: &str, meaning: &str) {
        self.types.insert(name.into(), format!("export type {name} = {meaning};"));
    }

    fn one_of(&mut self, name: &str, values: &[impl Serialize]) {
        let values: Vec<_> = values.iter().map(|it| serde_json::to_string(it).unwrap()).collect();
        self.alias(name, &values.join(" | "));
    }
}

impl RequestVisitor for Declarations {
    fn request<Body: TS + 'static, Answer: TS + 'static>(&mut self, name: &str) {
        let (body, answer) = (Body::name(&Config::new()), Answer::name(&Config::new()));
        writeln!(self.requests, "  {name:?}: {{ body: {body}, answer: {answer} }},").unwrap();
        self.visit::<Body>();
        self.visit::<Answer>();
        Answer::visit_generics(self);
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        // Only a derived type has a declaration.
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            self.types.insert(T::ident(&config), text);
            T::visit_dependencies(self);
        }
    }
}
