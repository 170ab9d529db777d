//! The groups that can be formed from some ships, and the ways to split each in two.

/// A way to split a group into a `part` and the `rest`, which `ways` choices of ships give.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub(super) part: usize,
    pub(super) rest: usize,
    pub(super) ways: f64,
}

/// One kind of ship within [`Groups`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) kind: usize,
    pub(super) count: u8,
    /// The number of the group of one such ship.
    pub(super) unit: usize,
}

/// A group is numbered in mixed radix by how many ships of each kind it has. So 0 is the empty
/// group, numbers add as groups do, and a group comes after all of its parts.
#[derive(Clone, Debug)]
pub(super) struct Groups {
    pub(super) members: Vec<Member>,
    /// The number of the group of all the ships.
    pub(super) whole: usize,
    /// For each group, how many ships of each member it has.
    counts: Vec<Vec<u8>>,
    /// For each group, its splits in which the part has the group's first ship.
    pub(super) splits: Vec<Vec<Split>>,
    /// For each member, every split of all the ships but one of that member.
    pub(super) splits_without: Vec<Vec<Split>>,
}

impl Groups {
    pub(super) fn new(counts_by_kind: &[u8]) -> Self {
        let (mut members, mut groups) = (Vec::new(), 1);
        for (kind, &count) in counts_by_kind.iter().enumerate().filter(|&(_, &count)| count > 0) {
            members.push(Member { kind, count, unit: groups });
            groups *= usize::from(count) + 1;
        }
        let mut counts = vec![vec![0; members.len()]];
        for (index, member) in members.iter().enumerate() {
            for group in member.unit..member.unit * (usize::from(member.count) + 1) {
                counts.push(counts[group - member.unit].clone());
                counts[group][index] += 1;
            }
        }
        let mut this = Self {
            members,
            whole: groups - 1,
            counts,
            splits: Vec::new(),
            splits_without: Vec::new(),
        };
        this.splits = (0..groups).map(|group| this.anchored_splits(group)).collect();
        let without = |member: &Member| this.all_splits(this.whole - member.unit).collect();
        this.splits_without = this.members.iter().map(without).collect();
        this
    }

    /// How many ships of the member at `index` are in `group`.
    pub(super) fn count(&self, group: usize, index: usize) -> u8 {
        self.counts[group][index]
    }

    /// Every split of `group`, empty halves included.
    fn all_splits(&self, group: usize) -> impl Iterator<Item = Split> {
        (0..=group).filter_map(move |part| {
            let pairs = self.counts[group].iter().zip(&self.counts[part]);
            let ways: f64 = pairs.map(|(&all, &some)| choose(all, some)).product();
            (ways > 0.0).then_some(Split { part, rest: group - part, ways })
        })
    }

    fn anchored_splits(&self, group: usize) -> Vec<Split> {
        let Some(first) = self.counts[group].iter().position(|&count| count > 0) else {
            return Vec::new();
        };
        let unit = self.members[first].unit;
        self.all_splits(group - unit)
            .map(|split| Split { part: split.part + unit, ..split })
            .collect()
    }
}

fn choose(all: u8, some: u8) -> f64 {
    (0..some).fold(1.0, |ways, n| ways * f64::from(all.saturating_sub(n)) / f64::from(n + 1))
}
