//! Every request that a client can make, and its answer.
//!
//! The server and the page's worker both carry requests here. A new one is a row of the table and
//! an arm of [`Request::answer`], and nothing in either of those.

use battleship_rules::{Preset, Seed, ShipPosition};
use battleship_text::msg;
use serde::Serialize;

use super::{
    AdviceBody, AdviceShown, AnswerBody, CalendarBody, CalendarShown, Catalog, CollectedBody,
    ComparisonBody, DailyGameBody, ExerciseShown, FeedbackShown, FleetBody, HintShown, Invitation,
    JoinBody, LearnedGameBody, Links, MAX_DOCUMENT, MAX_HISTORY, MAX_MESSAGE, NewGameBody,
    PlanBody, PlanShown, PlayerMove, RecordBody, RecordQuery, RecordReviewBody, RecordReviewShown,
    RecordShown, ReviewShown, RulesBody, RulesShown, ScoresShown, StandingAnswer, StandingsBody,
    StatsBody, StatsShown, Ticket, TokenBody, parse, to_json,
};
use crate::Refusal;
use crate::coach::{Exercise, Source};
use crate::profile::Comparison;
use crate::room::{Change, Room, Token};
use crate::ruleset::is_quick_to_deal;

/// Makes [`Request`], [`Answer`] and each one's [`Route`] from rows of
/// `"name" Variant(Body) -> Answer, limit, Weight;`.
macro_rules! requests {
    ($($name:literal $variant:ident($body:ty) -> $answer:ty, $limit:ident, $weight:ident;)+) => {
        #[derive(Debug)]
        pub enum Request {
            $($variant($body),)+
        }

        #[derive(Debug, Serialize)]
        #[serde(untagged)]
        pub enum Answer {
            $($variant($answer),)+
        }

        const ROUTES: &[Route] = &[$(Route {
            name: $name,
            limit: $limit,
            weight: Weight::$weight,
            parse: |body| parse(body).map(Request::$variant),
        },)+];

        impl Request {
            const fn usual_weight(&self) -> Weight {
                match self {
                    $(Self::$variant(_) => Weight::$weight,)+
                }
            }
        }

        #[cfg(test)]
        pub(super) fn visit_requests(all: &mut impl RequestVisitor) {
            $(all.request::<$body, $answer>($name);)+
        }
    };
}

requests! {
    "catalog" Catalog(()) -> Catalog, MAX_MESSAGE, Instant;
    "rules" Rules(RulesBody) -> RulesShown, MAX_DOCUMENT, Document;
    "fleet" Fleet(FleetBody) -> Ships, MAX_MESSAGE, Quick;
    "advice" Advice(AdviceBody) -> AdviceShown, MAX_MESSAGE, Odds;
    "daily-record" DailyRecord(DailyGameBody) -> String, MAX_MESSAGE, Instant;
    "daily-calendar" DailyCalendar(CalendarBody) -> CalendarShown, MAX_HISTORY, Document;
    "record-summary" RecordSummary(RecordBody) -> Box<RecordShown>, MAX_DOCUMENT, Document;
    "record-comparison" RecordComparison(ComparisonBody) -> Comparison, MAX_HISTORY, Document;
    "record-review" RecordReview(RecordReviewBody) -> RecordReviewShown, MAX_DOCUMENT, Review;
    "record-scores" RecordScores(RecordBody) -> ScoresShown, MAX_DOCUMENT, Review;
    "stats" Stats(StatsBody) -> StatsShown, MAX_HISTORY, Document;
    "plan" Plan(PlanBody) -> Box<PlanShown>, MAX_HISTORY, Document;
    "exercise" Exercise(Source) -> Box<ExerciseShown>, MAX_DOCUMENT, Document;
    "exercise-answer" ExerciseAnswer(AnswerBody) -> Box<FeedbackShown>, MAX_DOCUMENT, Document;

    // For a new room.
    "new-game" NewGame(NewGameBody) -> Ticket, MAX_MESSAGE, Instant;
    "learned-game" LearnedGame(LearnedGameBody) -> Ticket, MAX_HISTORY, Document;
    "daily-game" DailyGame(DailyGameBody) -> Ticket, MAX_MESSAGE, Instant;
    "resumed-game" ResumedGame(RecordBody) -> Ticket, MAX_DOCUMENT, Document;

    // About a room, with a seat's token.
    "join" Join(JoinBody) -> (), MAX_MESSAGE, Instant;
    "move" Move(PlayerMove) -> (), MAX_MESSAGE, Instant;
    "hint" Hint(()) -> HintShown, MAX_MESSAGE, Odds;
    "record" Record(RecordQuery) -> String, MAX_MESSAGE, Instant;
    "portable-record" PortableRecord(()) -> Option<String>, MAX_MESSAGE, Instant;
    "review" Review(()) -> ReviewShown, MAX_MESSAGE, Review;
    "collected" Collected(CollectedBody) -> (), MAX_MESSAGE, Instant;
    "token" Token(TokenBody) -> (), MAX_MESSAGE, Instant;

    // About a server's addresses and its store, so it answers them itself.
    "invitation" Invitation(()) -> Invitation, MAX_MESSAGE, Instant;
    "links" Links(()) -> Links, MAX_MESSAGE, Instant;
    "standings" Standings(StandingsBody) -> Vec<StandingAnswer>, MAX_MESSAGE, Instant;
}

/// Is told of each row, to declare it for the page.
#[cfg(test)]
pub(super) trait RequestVisitor {
    fn request<Body: ts_rs::TS + 'static, Answer: ts_rs::TS + 'static>(&mut self, name: &str);
}

/// A whole fleet.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ships(#[cfg_attr(test, ts(type = "ShipPosition[]"))] pub Vec<ShipPosition>);

/// What is known of a request from its name, before its body is read.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    name: &'static str,
    /// The longest body that a server takes, in bytes.
    pub limit: usize,
    pub weight: Weight,
    parse: fn(&[u8]) -> Result<Request, Refusal>,
}

/// How much work an answer is. A server has a queue for each kind but the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Instant,
    Quick,
    /// The odds of one position.
    Odds,
    Review,
    /// As much as the client chooses: records, and house rules.
    Document,
}

/// What whoever carried a request has left to do.
#[expect(missing_debug_implementations, reason = "an update is a closure")]
pub enum Outcome {
    Answer(Answer),
    /// The answer may be given only once the update has been made and stored.
    Update(Update, Answer),
    /// To be stored, and answered with its [`Ticket`].
    NewRoom(Box<Room>),
}

/// A quick change to a room, which may have moved on while the answer was worked out.
pub type Update = Box<dyn FnOnce(&mut Room) -> Result<Change, Refusal> + Send>;

impl Route {
    pub fn named(name: &str) -> Result<Self, Refusal> {
        let route = ROUTES.iter().find(|route| route.name == name);
        route.copied().ok_or_else(|| Refusal::Malformed(msg!("request-unknown")))
    }

    pub fn parse(self, body: &[u8]) -> Result<Request, Refusal> {
        (self.parse)(body)
    }
}

impl Request {
    pub fn weight(&self) -> Weight {
        match self {
            Self::Fleet(FleetBody { rules, .. }) | Self::NewGame(NewGameBody { rules, .. })
                if !is_quick_to_deal(Preset::named(rules)) =>
            {
                Weight::Document
            }
            _ => self.usual_weight(),
        }
    }

    /// Does the work, which changes nothing and so can run on any thread. `token` is for a seat in
    /// `room`, or else is to be the host's in a new one.
    pub fn answer(
        self,
        room: Option<&Room>,
        token: &Token,
        seed: Seed,
    ) -> Result<Outcome, Refusal> {
        let seat = || {
            let room = room.ok_or(Refusal::WrongToken)?;
            room.slot_of(token).map(|slot| (room, slot))
        };
        let (answer, new_room) = (Outcome::Answer, |room| Outcome::NewRoom(Box::new(room)));
        let own = token.clone();
        Ok(match self {
            Self::Catalog(()) => answer(Answer::Catalog(Catalog::on_offer())),
            Self::Rules(body) => answer(Answer::Rules(body.check()?)),
            Self::Fleet(body) => answer(Answer::Fleet(Ships(body.complete(&mut seed.dice())?))),
            Self::Advice(body) => answer(Answer::Advice(body.advise()?)),
            Self::DailyRecord(body) => answer(Answer::DailyRecord(body.table()?.to_json())),
            Self::DailyCalendar(body) => answer(Answer::DailyCalendar(body.add_up()?)),
            Self::RecordComparison(body) => answer(Answer::RecordComparison(body.compare()?)),
            Self::RecordSummary(body) => answer(Answer::RecordSummary(body.read()?.into())),
            Self::RecordReview(body) => answer(Answer::RecordReview(body.review()?)),
            Self::RecordScores(body) => answer(Answer::RecordScores(body.score()?)),
            Self::Stats(body) => answer(Answer::Stats(body.add_up()?)),
            Self::Plan(body) => answer(Answer::Plan(body.plan().into())),
            Self::Exercise(source) => {
                answer(Answer::Exercise(Box::new(Exercise::of(source)?.into())))
            }
            Self::ExerciseAnswer(body) => answer(Answer::ExerciseAnswer(body.mark()?.into())),

            Self::NewGame(body) => new_room(body.room(token)?),
            Self::LearnedGame(body) => new_room(body.room(token)?),
            Self::DailyGame(body) => new_room(Room::around(body.table()?, token)),
            Self::ResumedGame(body) => new_room(body.room(token)?),

            Self::Join(JoinBody { name }) => {
                Outcome::Update(Box::new(move |room| room.join(&name, &own)), Answer::Join(()))
            }
            Self::Move(made) => Outcome::Update(make_move(made, own), Answer::Move(())),
            Self::Hint(()) => {
                let (room, slot) = seat()?;
                let hint = room.ask_hint(slot)?.run().map_err(Refusal::failed)?;
                let (shown, round) = (Answer::Hint(HintShown::from(&hint)), room.round());
                Outcome::Update(Box::new(move |room| room.count_hint(round, &hint)), shown)
            }
            Self::Record(RecordQuery { round }) => {
                let (room, slot) = seat()?;
                if round.is_some_and(|round| round != room.round()) {
                    return Err(Refusal::NoSuchRound);
                }
                answer(Answer::Record(room.record_for(slot, room.round(), room.finished_table()?)))
            }
            Self::PortableRecord(()) => {
                answer(Answer::PortableRecord(seat()?.0.portable_record(token)))
            }
            Self::Review(()) => {
                let (room, slot) = seat()?;
                answer(Answer::Review(ReviewShown::of(room, room.side_of(room.viewer(slot)))?))
            }
            Self::Collected(CollectedBody { round }) => {
                let collect = move |room: &mut Room| room.collect(room.slot_of(&own)?, round);
                Outcome::Update(Box::new(collect), Answer::Collected(()))
            }
            Self::Token(TokenBody { token: new }) => {
                let replace = move |room: &mut Room| room.replace_token(&own, &new);
                Outcome::Update(Box::new(replace), Answer::Token(()))
            }

            Self::Invitation(()) | Self::Links(()) | Self::Standings(_) => {
                return Err(Refusal::NotAllowed(msg!("request-needs-server")));
            }
        })
    }
}

/// The token is checked as the move is made, since it may be withdrawn while the move waits.
pub fn make_move(PlayerMove { round, action, .. }: PlayerMove, token: Token) -> Update {
    Box::new(move |room| room.act(room.slot_of(&token)?, round, action))
}

impl Answer {
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}
