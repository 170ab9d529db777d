//! `--lang`, and the language that is spoken without it.

use std::env;
use std::io::{self, IsTerminal};

use battleship_text::Language;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

// The arguments of a command that talks to a player. A doc comment would replace the command's own.
#[derive(Debug, clap::Args)]
pub struct Spoken<T: clap::Args> {
    #[command(flatten)]
    args: T,
    /// The language to speak [default: the system's, or English when piped]
    #[arg(long, value_name = "CODE", value_parser = parser(), ignore_case = true)]
    lang: Option<Language>,
}

impl<T: clap::Args> Spoken<T> {
    /// Shows the language, and gives the other arguments.
    pub fn speak(self) -> T {
        let of_the_system = || io::stdout().is_terminal().then(of_the_system).flatten();
        self.lang.or_else(of_the_system).unwrap_or_default().show();
        self.args
    }
}

fn parser() -> impl TypedValueParser<Value = Language> {
    let offered = Language::all().map(|it| PossibleValue::new(it.code()));
    let for_translators = PossibleValue::new(Language::PSEUDO.code()).hide(true);
    PossibleValuesParser::new(offered.chain([for_translators]))
        .map(|code| Language::named(&code).unwrap_or_default())
}

fn of_the_system() -> Option<Language> {
    // `LC_ALL` overrides all else, on macOS and Windows too.
    let mut locales = env::var("LC_ALL").into_iter().chain(sys_locale::get_locales());
    let is_plain = |locale: &str| ["C", "POSIX"].map(Some).contains(&locale.split('.').next());
    locales.find_map(|it| Language::named(&it).or(is_plain(&it).then_some(Language::ENGLISH)))
}
