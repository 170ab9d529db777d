//! A *usage* says how many ships of each class are placed, as one number in mixed radix.

use crate::inference::work::TooCostly;

/// A set of usages, with a bit for each.
pub(super) type UsageSet = u128;
/// How many usages there may be.
pub(super) const MOST_USAGES: usize = UsageSet::BITS as usize;

/// What placing one ship of a class does to a usage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Digit {
    /// What it adds.
    pub(super) unit: usize,
    /// The usages that have such a ship left to place.
    pub(super) has_room: UsageSet,
}

impl Digit {
    /// For placing no ship.
    pub(super) const NONE: Self = Self { unit: 0, has_room: UsageSet::MAX };

    #[inline]
    pub(super) const fn after(self, usages: UsageSet) -> UsageSet {
        (usages & self.has_room) << self.unit
    }
}

/// A digit for each of `counts`, least significant first, and the usage of the whole fleet.
pub(super) fn digits(counts: &[u8]) -> Result<(Vec<Digit>, usize), TooCostly> {
    let (mut digits, mut unit) = (Vec::new(), 1);
    for radix in counts.iter().map(|&count| usize::from(count) + 1) {
        if unit * radix > MOST_USAGES {
            return Err(TooCostly);
        }
        let with_room = (0..MOST_USAGES).filter(|usage| usage / unit % radix + 1 < radix);
        let has_room = with_room.map(|usage| 1 << usage).sum();
        digits.push(Digit { unit: if radix > 1 { unit } else { 0 }, has_room });
        unit *= radix;
    }
    Ok((digits, unit - 1))
}
