use std::fmt;
use std::str::FromStr;

use battleship_rules::{
    Dice, Fleet, FleetDraft, Placement, Rules, RulesDraft, ShipClass, printable,
};

use crate::Habits;
use crate::geometry::{Extent, Lattice};
use crate::inference::CellWeights;
use crate::opponent::equilibrium::{Equilibrium, Place};

/// How often each ship is offered a new place. On a roomy board most offers are taken, and
/// nothing of the layout that it started from is left.
const OFFERS: usize = 64;
/// How often each ship chooses among all of its free places, where it heeds the others.
const TURNS: usize = 6;

/// A way of hiding fleets, to measure shooters against. It is shown and parsed by its name.
///
/// ```
/// use battleship_engine::Placer;
///
/// assert_eq!("rim".parse(), Ok(Placer::Rim));
/// assert_eq!(Placer::People.to_string(), "people");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placer {
    /// Every legal layout is equally likely.
    Uniform,
    /// Each cell is used as often as people use it.
    People,
    /// Uniform over the layouts in which no ships touch, even at corners.
    Apart,
    /// A layout is three times as likely for each ship cell on the rim.
    Rim,
    /// As `expert` hides in a first game: near the equilibrium, so that knowing how gains little.
    Expert,
}

/// A name that is no [`Placer`].
///
/// ```
/// use battleship_engine::Placer;
///
/// let error = "corners".parse::<Placer>().unwrap_err();
/// assert!(error.to_string().starts_with("there is no placement \"corners\""));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no placement \"{0}\"; the placements are {names}", names = Placer::names())]
pub struct UnknownPlacer(String);

/// A fleet does not fit its board when the ships must lie apart.
///
/// ```
/// use battleship_engine::Placer;
/// use battleship_rules::Rules;
///
/// let rules = "width = 2\nheight = 2\nships = [{ name = 'Raft', size = 2, count = 2 }]";
/// assert!(Placer::Apart.dealer(&Rules::from_toml(rules)?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this fleet is too crowded for its ships to lie apart")]
#[non_exhaustive]
pub struct NoRoom;

impl Placer {
    /// Every placer.
    pub const ALL: &[Self] = &[Self::Uniform, Self::People, Self::Apart, Self::Rim, Self::Expert];

    /// What the command line calls it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::People => "people",
            Self::Apart => "apart",
            Self::Rim => "rim",
            Self::Expert => "expert",
        }
    }

    /// A source of such fleets.
    ///
    /// # Errors
    /// For [`Placer::Apart`], if the fleet has no room to lie apart.
    pub fn dealer(self, rules: &Rules) -> Result<Dealer, NoRoom> {
        let by_cells = |weights: CellWeights| {
            Dealer::weighted(rules, &|at| weights.of_placement(at, rules.grid()))
        };
        let method = match self {
            Self::Uniform => Method::Uniform,
            Self::Apart => {
                let mut draft = RulesDraft::from(rules.clone());
                draft.touching = false;
                Method::Under(draft.try_into().map_err(|_| NoRoom)?)
            }
            Self::People => return Ok(by_cells(CellWeights::PEOPLE)),
            Self::Rim => return Ok(by_cells(CellWeights::Rim(3.0))),
            Self::Expert => return Ok(Dealer::expert(rules, &Habits::default())),
        };
        Ok(Dealer { rules: rules.clone(), method })
    }

    fn names() -> String {
        Self::ALL.iter().map(|placer| placer.name()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Placer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Placer {
    type Err = UnknownPlacer;

    fn from_str(name: &str) -> Result<Self, UnknownPlacer> {
        let placer = Self::ALL.iter().find(|placer| placer.name().eq_ignore_ascii_case(name));
        placer.copied().ok_or_else(|| UnknownPlacer(printable(name)))
    }
}

/// Deals the fleets of one [`Placer`] under one set of rules.
///
/// ```
/// use battleship_engine::Placer;
/// use battleship_rules::{Preset, Seed};
///
/// let dealer = Placer::People.dealer(Preset::named("classic").unwrap().rules())?;
/// assert_eq!(dealer.deal(&mut Seed::from(1).dice()).ships().len(), 5);
/// # Ok::<(), battleship_engine::NoRoom>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    rules: Rules,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Uniform,
    /// Uniform under stricter rules.
    Under(Rules),
    /// For each class, its placements with the running sum of their weights.
    Weighted(Vec<Vec<(Placement, f64)>>),
    /// Each ship in turn takes a place by its weight beside the others.
    InTurn(Box<Equilibrium>),
}

impl Dealer {
    pub(crate) fn expert(rules: &Rules, habits: &Habits) -> Self {
        Self::by(Equilibrium::for_hiding(rules, habits), rules)
    }

    /// Where ships lie apart, it pays to lay them close and leave the hunter more water. Where
    /// they may touch it does not, and a layout just weighs the product of its placements.
    pub(crate) fn by(equilibrium: Equilibrium, rules: &Rules) -> Self {
        if rules.touching() {
            let lattice = Lattice::new(rules, false);
            let weights = equilibrium.sheets(&lattice);
            return Self::weighted(rules, &|at| weights[lattice.position(at)]);
        }
        Self { rules: rules.clone(), method: Method::InTurn(Box::new(equilibrium)) }
    }

    pub(crate) fn weighted(rules: &Rules, weight: &dyn Fn(Placement) -> f64) -> Self {
        let places = |class: &ShipClass| {
            let with_sum = |sum: &mut f64, placement| {
                *sum += weight(placement);
                Some((placement, *sum))
            };
            rules.placements(class.shape()).scan(0.0, with_sum).collect()
        };
        Self {
            rules: rules.clone(),
            method: Method::Weighted(rules.classes().iter().map(places).collect()),
        }
    }

    /// One fleet.
    #[must_use]
    pub fn deal(&self, dice: &mut Dice) -> Fleet {
        let placements = |fleet: Fleet| fleet.ships().iter().map(|ship| ship.placement()).collect();
        match &self.method {
            Method::Uniform => Fleet::random(&self.rules, dice),
            Method::Under(stricter) => self.fleet(placements(Fleet::random(stricter, dice))),
            Method::Weighted(places) => {
                let start = placements(Fleet::random(&self.rules, dice));
                self.fleet(self.stir(start, places, dice))
            }
            Method::InTurn(equilibrium) => {
                let start = placements(Fleet::random(&self.rules, dice));
                self.fleet(take_turns(start, equilibrium, dice))
            }
        }
    }

    /// Offers each ship places in proportion to their weights, and takes any that is free. This
    /// leaves the weighted distribution of layouts unchanged, and draws any other toward it.
    fn stir(
        &self,
        mut layout: Vec<Placement>,
        places: &[Vec<(Placement, f64)>],
        dice: &mut Dice,
    ) -> Vec<Placement> {
        for (ship, class) in self.rules.ships().enumerate().cycle().take(OFFERS * layout.len()) {
            let offer = draw(&places[class.id().index()], dice);
            let exclusion = Extent::of(offer, !self.rules.touching());
            if (0..layout.len())
                .all(|other| other == ship || !exclusion.meets(&Extent::of(layout[other], false)))
            {
                layout[ship] = offer;
            }
        }
        layout
    }

    fn fleet(&self, layout: Vec<Placement>) -> Fleet {
        let mut draft = FleetDraft::new(&self.rules);
        (self.rules.ships().zip(layout))
            .try_for_each(|(class, at)| draft.place_at(class.id(), at))
            .and_then(|()| draft.finish())
            .expect("every move kept the layout legal")
    }
}

fn take_turns(
    mut layout: Vec<Placement>,
    equilibrium: &Equilibrium,
    dice: &mut Dice,
) -> Vec<Placement> {
    for ship in (0..layout.len()).cycle().take(TURNS * layout.len()) {
        let others = layout.iter().filter(|&&other| other != layout[ship]);
        let around = equilibrium.surroundings(others.flat_map(|other| other.cells()).collect());
        let with_sum = |sum: &mut f64, place: Place| {
            *sum += place.alone * place.factor;
            Some((place.at, *sum))
        };
        let places = equilibrium.places(layout[ship].shape(), &around);
        layout[ship] = draw(&places.into_iter().scan(0.0, with_sum).collect::<Vec<_>>(), dice);
    }
    layout
}

/// One of `places`, which each have the running sum of their weights.
fn draw(places: &[(Placement, f64)], dice: &mut Dice) -> Placement {
    let last = places.len() - 1;
    let mark = dice.fraction() * places[last].1;
    places[places.partition_point(|&(_, sum)| sum <= mark).min(last)].0
}
