//! Counts the layouts of a few free ships by inclusion and exclusion, without looping over any.
//! This crate's `closed-form.md` works through an example.
//!
//! A ship is a rectangle, grown by a cell right and down where ships lie apart. Rectangles that
//! overlap in pairs all share a rectangle, whose cells less edges plus corners come to exactly 1.
//! So inclusion and exclusion over overlapping ships becomes sums over *elements*: the cells,
//! edges and corners of the board. Written as power series with a variable for each ship,
//!
//! ```text
//! density(placement) = weight(placement) * exp(field(placement))
//! field(placement)   = sum over its elements of sign(element) * log(1 - load(element))
//! load(element)      = sum of the density of the placements on it
//! ```
//!
//! and each coefficient follows from those of smaller groups of ships. The only overlaps that
//! this misses are rings of four ships or more, which [`rings`](super::rings) adds for four.
//!
//! Bent ships have elements too, but two of them can overlap in two places, and three can make a
//! ring. With any of those the series is only close, so two ships are left to [`pairs`](super::pairs).

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::OnceLock;

use battleship_rules::Cell;

use super::Precision;
use super::groups::{Groups, Member, Split};
use super::pairs::Pairs;
use super::rings::Rings;
use crate::geometry::{Kind, Lattice, offsets_in};
use crate::inference::work::TooCostly;
use crate::lanes::{self, Aligned, Product};

/// The work grows threefold with each ship.
const MOST_SHIPS: u8 = 6;
/// If a smaller share than this of the ways to drop the ships has no clash, the rings that were
/// neglected may outnumber the layouts.
const TOO_CRAMPED: f64 = 0.03;
/// A plane of elements for each: whether it joins two columns, and whether two rows.
const ELEMENTS: [(u8, u8); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// The elements of one kind of ship, as offsets.
#[derive(Clone, Debug)]
struct Stencil {
    /// For each side, from a start to its elements.
    outward: Vec<Vec<usize>>,
    /// The cells of its footprint.
    area: usize,
    /// For each plane of elements, from an element to the starts on it, in a padded sheet.
    inward: Vec<Vec<usize>>,
}

/// The counting of one lattice, with its working memory.
#[derive(Debug)]
pub(crate) struct InclusionExclusion {
    lattice: Lattice,
    apart: bool,
    /// How many cells are not islands.
    sea: usize,
    stencils: Vec<Stencil>,
    groups: BTreeMap<Vec<u8>, Groups>,
    terms: Terms,
    rings: Rings,
    /// Under rules with bent ships, once they are needed.
    pairs: OnceLock<Pairs>,
    has_bent: bool,
}

/// The coefficients of the series, by group.
#[derive(Debug, Default)]
struct Terms {
    /// For each member and group a sheet, after [`Lattice::reach`] zeros.
    density: Vec<Vec<Aligned>>,
    /// For each member and group, a sheet.
    field: Vec<Vec<Aligned>>,
    /// For each group, the planes of elements.
    load: Vec<Aligned>,
    /// The same for the signed logarithm, before [`Lattice::reach`] zeros.
    logarithm: Vec<Aligned>,
    /// For each group, the weight of its layouts, and of its connected clusters.
    layouts: Vec<f64>,
    clusters: Vec<f64>,
}

impl InclusionExclusion {
    pub(crate) fn new(lattice: &Lattice, apart: bool) -> Self {
        let has_corners = |kind: &Kind| {
            let cells = kind.sides[0].footprint(false);
            kind.is_bent() && elements(&cells, ELEMENTS[3]).next().is_some()
        };
        let planes = if apart || lattice.kinds.iter().any(has_corners) { 4 } else { 3 };
        let stencil = |kind| Stencil::new(lattice, kind, apart, planes);
        Self {
            lattice: lattice.clone(),
            apart,
            sea: lattice.rules.sea().len(),
            stencils: lattice.kinds.iter().map(stencil).collect(),
            groups: BTreeMap::new(),
            terms: Terms::default(),
            rings: Rings::default(),
            pairs: OnceLock::new(),
            has_bent: lattice.rules.has_shapes(),
        }
    }

    /// Whether this many ships of each kind can be counted at once.
    pub(super) fn can_count(&self, counts: &[u8], precision: Precision) -> bool {
        let ships: u8 = counts.iter().sum();
        let is_exact = match self.first_bent(counts) {
            Some(_) => ships <= 2,
            None => self.ring_makers(counts) < 4 || (ships == 4 && !self.apart),
        };
        ships <= MOST_SHIPS
            && (is_exact || (precision == Precision::Approximate && self.is_roomy(counts)))
    }

    /// The largest kind among these that is not straight.
    pub(super) fn first_bent(&self, counts: &[u8]) -> Option<usize> {
        counts
            .iter()
            .zip(&self.lattice.kinds)
            .position(|(&count, kind)| count > 0 && kind.is_bent())
    }

    /// About how many additions counting takes.
    #[expect(clippy::cast_precision_loss, reason = "an estimate")]
    pub(super) fn work(&self, counts: &[u8], precision: Precision) -> f64 {
        if let Some((pairs, kinds)) = self.pair(counts) {
            return (self.lattice.plane * pairs.work(kinds)) as f64;
        }
        let groups: usize = counts.iter().map(|&count| usize::from(count) + 1).product();
        let present = counts.iter().zip(&self.stencils).filter(|&(&count, _)| count > 0);
        let offsets: usize = present
            .map(|(_, Stencil { outward, .. })| outward.len() * (outward[0].len() + 8))
            .sum();
        let rings = if self.needs_rings(counts, precision) {
            Rings::work(&self.lattice, counts)
        } else {
            0
        };
        (self.lattice.plane * (groups * offsets + rings + 8 * self.stencils.len())) as f64
    }

    /// The weight of all layouts of `counts` ships of each kind, every ship counted as distinct.
    /// Adds `scale` times the weight of those that use each placement to `tally`.
    pub(super) fn count(
        &mut self,
        sheets: &[f64],
        counts: &[u8],
        precision: Precision,
        scale: f64,
        tally: &mut [f64],
    ) -> Result<f64, TooCostly> {
        if let Some((_, kinds)) = self.pair(counts)
            && let Some(pairs) = self.pairs.get_mut()
        {
            return Ok(pairs.count(&self.lattice, sheets, kinds, scale, tally));
        }
        let needs_rings = self.needs_rings(counts, precision);
        let neglects_rings = !needs_rings
            && self.ring_makers(counts) >= if self.first_bent(counts).is_some() { 3 } else { 4 };
        if !self.groups.contains_key(counts) {
            self.groups.insert(counts.to_vec(), Groups::new(counts));
        }
        let Self { lattice, stencils, terms, rings, .. } = self;
        let groups = &self.groups[counts];
        terms.start(lattice, groups, stencils[0].inward.len(), sheets);
        if needs_rings {
            rings.prepare(lattice, sheets, counts);
        }
        for group in 1..groups.whole {
            terms.find_load(lattice, groups, stencils, group);
            for (index, member) in groups.members.iter().enumerate() {
                if groups.count(group, index) < member.count {
                    terms.find_field(lattice, &stencils[member.kind], index, group);
                    if needs_rings && group + member.unit == groups.whole {
                        rings.add(lattice, counts, member.kind, &mut terms.field[index][group]);
                    }
                    terms.find_density(lattice, groups, index, group);
                }
            }
        }
        let layouts = terms.finish(lattice, groups, scale, tally);
        let alone = |member: &Member| repeat_n(terms.clusters[member.unit], member.count.into());
        let with_clashes: f64 = groups.members.iter().flat_map(alone).product();
        if neglects_rings && layouts < TOO_CRAMPED * with_clashes {
            Err(TooCostly)
        } else {
            Ok(layouts)
        }
    }

    /// The kinds of the ships, if they are two and are counted as a pair.
    #[inline]
    fn pair(&self, counts: &[u8]) -> Option<(&Pairs, [usize; 2])> {
        (self.has_bent && counts.iter().sum::<u8>() == 2).then_some(())?;
        let is_present = |&count: &u8| count > 0;
        let kinds = [counts.iter().position(is_present)?, counts.iter().rposition(is_present)?];
        Some((self.pairs.get_or_init(|| Pairs::new(&self.lattice, self.apart)), kinds))
    }

    /// Ships of one cell that may touch cannot be part of a ring.
    fn ring_makers(&self, counts: &[u8]) -> u8 {
        let kinds = counts.iter().zip(&self.lattice.kinds);
        kinds.filter(|(_, kind)| self.apart || kind.size() > 1).map(|(count, _)| count).sum()
    }

    fn needs_rings(&self, counts: &[u8], precision: Precision) -> bool {
        precision == Precision::Exact && self.ring_makers(counts) == 4
    }

    fn is_roomy(&self, counts: &[u8]) -> bool {
        let area = |(&count, stencil): (&u8, &Stencil)| usize::from(count) * stencil.area;
        2 * counts.iter().zip(&self.stencils).map(area).sum::<usize>() <= self.sea
    }
}

impl Stencil {
    fn new(lattice: &Lattice, kind: &Kind, apart: bool, planes: usize) -> Self {
        let mut stencil = Self { outward: Vec::new(), area: 0, inward: vec![Vec::new(); planes] };
        for (nth, side) in kind.sides.iter().enumerate() {
            let (cells, mut outward) = (side.footprint(apart), Vec::new());
            for (plane, &element) in ELEMENTS[..planes].iter().enumerate() {
                for shift in elements(&cells, element).map(offsets_in(side.shape, lattice.stride)) {
                    outward.push(plane * lattice.plane + shift);
                    stencil.inward[plane].push(lattice.reach + nth * lattice.plane - shift);
                }
            }
            stencil.outward.push(outward);
            stencil.area = cells.len();
        }
        stencil
    }
}

/// The top left cell of each element of one sort that `cells` have.
fn elements(cells: &[Cell], (across, down): (u8, u8)) -> impl Iterator<Item = Cell> {
    let is_whole = move |it: &Cell| {
        let others = [(across, 0), (0, down), (across, down)];
        others.iter().all(|&(x, y)| cells.contains(&Cell::new(it.column + x, it.row + y)))
    };
    cells.iter().copied().filter(is_whole)
}

impl Terms {
    fn start(&mut self, lattice: &Lattice, groups: &Groups, planes: usize, sheets: &[f64]) {
        fn grow<T>(items: &mut Vec<T>, length: usize, blank: impl FnMut() -> T) {
            items.resize_with(length.max(items.len()), blank);
        }
        let (members, count) = (groups.members.len(), groups.whole + 1);
        grow(&mut self.density, members, Vec::new);
        grow(&mut self.field, members, Vec::new);
        grow(&mut self.load, count, || Aligned::zeros(planes * lattice.plane));
        grow(&mut self.logarithm, count, || Aligned::zeros(planes * lattice.plane + lattice.reach));
        for (index, member) in groups.members.iter().enumerate() {
            grow(&mut self.density[index], count, || Aligned::zeros(lattice.reach + lattice.sheet));
            grow(&mut self.field[index], count, || Aligned::zeros(lattice.sheet));
            self.density[index][0][padded(lattice, member)]
                .copy_from_slice(&sheets[lattice.sheet_of(member.kind)]);
        }
    }

    fn find_load(
        &mut self,
        lattice: &Lattice,
        groups: &Groups,
        stencils: &[Stencil],
        group: usize,
    ) {
        let mut kernel: fn(&mut [f64], f64, &[f64], &[usize]) = lanes::set_shifted;
        for (index, &Member { kind, unit, .. }) in groups.members.iter().enumerate() {
            let ships = groups.count(group, index);
            if ships > 0 {
                let (load, density) = (&mut *self.load[group], &*self.density[index][group - unit]);
                for (plane, offsets) in stencils[kind].inward.iter().enumerate() {
                    kernel(&mut load[lattice.plane_of(plane)], ships.into(), density, offsets);
                }
                kernel = lanes::add_shifted;
            }
        }
        let (earlier, [logarithm, ..]) = self.logarithm.split_at_mut(group) else { return };
        let (logarithm, load) = (&mut **logarithm, &*self.load[group]);
        for (plane, (across, down)) in ELEMENTS[..stencils[0].inward.len()].iter().enumerate() {
            let (plane, sign) = (lattice.plane_of(plane), if across == down { -1.0 } else { 1.0 });
            lanes::set_scaled(&mut logarithm[plane.clone()], sign, &load[plane]);
        }
        // The last split leaves no rest.
        let splits = &groups.splits[group][..groups.splits[group].len() - 1];
        let factors = |part: usize, rest: usize| (&earlier[part][..], &self.load[rest][..]);
        over_splits(lanes::add_products, &mut logarithm[..load.len()], splits, factors);
    }

    fn find_field(&mut self, lattice: &Lattice, stencil: &Stencil, index: usize, group: usize) {
        let (field, logarithm) = (&mut *self.field[index][group], &*self.logarithm[group]);
        for (side, offsets) in stencil.outward.iter().enumerate() {
            lanes::set_shifted(&mut field[lattice.plane_of(side)], 1.0, logarithm, offsets);
        }
    }

    fn find_density(&mut self, lattice: &Lattice, groups: &Groups, index: usize, group: usize) {
        let (earlier, [density, ..]) = self.density[index].split_at_mut(group) else { return };
        let fields = &self.field[index];
        let factors =
            |part: usize, rest: usize| (&fields[part][..], &earlier[rest][lattice.reach..]);
        over_splits(
            lanes::set_products,
            &mut density[padded(lattice, &groups.members[index])],
            &groups.splits[group],
            factors,
        );
    }

    /// A layout is a set of clusters, so the ships outside a placement's cluster lie as they like.
    fn finish(&mut self, lattice: &Lattice, groups: &Groups, scale: f64, tally: &mut [f64]) -> f64 {
        self.layouts.clear();
        self.clusters.clear();
        self.layouts.push(1.0);
        self.clusters.push(0.0);
        for group in 1..=groups.whole {
            let first = (0..groups.members.len())
                .find(|&index| groups.count(group, index) > 0)
                .unwrap_or(0);
            let rooted = &self.density[first][group - groups.members[first].unit];
            self.clusters.push(lanes::sum(&rooted[padded(lattice, &groups.members[first])]));
            let term =
                |split: &Split| split.ways * self.clusters[split.part] * self.layouts[split.rest];
            self.layouts.push(groups.splits[group].iter().map(term).sum());
        }
        for (index, member) in groups.members.iter().enumerate() {
            // Summed apart from the tally, so that what cancels comes to exactly zero.
            let sum = &mut self.field[index][0][..lattice.sheet_of(member.kind).len()];
            sum.fill(0.0);
            for &Split { part, rest, ways } in &groups.splits_without[index] {
                lanes::add_scaled(
                    sum,
                    ways * self.layouts[rest],
                    &self.density[index][part][lattice.reach..],
                );
            }
            lanes::add_scaled(
                &mut tally[lattice.sheet_of(member.kind)],
                scale * f64::from(member.count),
                sum,
            );
        }
        self.layouts[groups.whole]
    }
}

/// Where the sheet of a `member` lies after [`Lattice::reach`] zeros.
#[inline]
fn padded(lattice: &Lattice, member: &Member) -> Range<usize> {
    lattice.reach..lattice.reach + lattice.sheet_of(member.kind).len()
}

/// Sums the products of the `factors` of each split's part and rest. The `first` few are set or
/// added, and the others added.
#[inline]
fn over_splits<'a>(
    mut first: fn(&mut [f64], &[Product<'_>]),
    out: &mut [f64],
    splits: &[Split],
    factors: impl Fn(usize, usize) -> (&'a [f64], &'a [f64]),
) {
    const AT_ONCE: usize = 4;
    for splits in splits.chunks(AT_ONCE) {
        let mut terms = [(0.0, &[][..], &[][..]); AT_ONCE];
        for (term, split) in terms.iter_mut().zip(splits) {
            let (a, b) = factors(split.part, split.rest);
            *term = (split.ways, a, b);
        }
        first(out, &terms[..splits.len()]);
        first = lanes::add_products;
    }
}
