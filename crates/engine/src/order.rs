//! Sorting that adds little to the page's download.

/// Sorts stably. All callers share one copy of the algorithm, where each `sort_by_key` would bring
/// its own 4 KB of compressed WebAssembly.
pub(crate) fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> usize) {
    items.sort_by_cached_key(rank);
}
