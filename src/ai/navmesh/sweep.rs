//! A line that sweeps from left to right over edges which meet only at their ends.

use super::lattice::{rank, side};
use glam::IVec2;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// What the line finds at one corner. Edges are known by their indices.
pub struct Stop<'a> {
    pub corner: IVec2,
    /// The nearest edge that passes below it.
    pub below: Option<usize>,
    /// Whether any edge comes to it from the left.
    pub ends_an_edge: bool,
    /// The edges that leave it to the right, from the bottom up.
    pub starting: &'a [usize],
}

/// An edge from left to right. Those that the line crosses at one moment sort from the bottom up.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Span {
    left: IVec2,
    right: IVec2,
}

impl Ord for Span {
    fn cmp(&self, other: &Self) -> Ordering {
        match rank(self.left).cmp(&rank(other.left)) {
            Ordering::Less => 0.cmp(&side(self.left, self.right, other.left)),
            Ordering::Equal => 0.cmp(&side(self.left, self.right, other.right)),
            Ordering::Greater => side(other.left, other.right, self.left).cmp(&0),
        }
    }
}

impl PartialOrd for Span {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Whether an edge runs the way that the line sweeps, so that its left is above it.
pub fn runs_right([from, to]: [IVec2; 2]) -> bool {
    rank(from) < rank(to)
}

/// Calls `visit` at each corner of some closed rings' edges, from left to right.
pub fn sweep(edges: &[[IVec2; 2]], mut visit: impl FnMut(Stop)) {
    let span = |&edge @ [from, to]: &[IVec2; 2]| match runs_right(edge) {
        true => Span { left: from, right: to },
        false => Span { left: to, right: from },
    };
    let spans: Vec<Span> = edges.iter().map(span).collect();
    let mut by_left: Vec<usize> = (0..spans.len()).collect();
    by_left.sort_unstable_by(|&one, &other| {
        let [one, other] = [spans[one], spans[other]];
        rank(one.left).cmp(&rank(other.left)).then_with(|| one.cmp(&other))
    });
    let mut by_right = spans.clone();
    by_right.sort_unstable_by_key(|span| rank(span.right));
    let mut corners: Vec<IVec2> = edges.iter().map(|&[from, _]| from).collect();
    corners.sort_unstable_by_key(|&corner| rank(corner));
    corners.dedup();

    let mut crossed = BTreeMap::<Span, usize>::new();
    let mut to_start = &by_left[..];
    let mut to_end = by_right.into_iter().peekable();
    for corner in corners {
        let mut ends_an_edge = false;
        while let Some(span) = to_end.next_if(|span| span.right == corner) {
            crossed.remove(&span);
            ends_an_edge = true;
        }
        let point = Span { left: corner, right: corner };
        let below = crossed.range(..point).next_back().map(|(_, &edge)| edge);
        let count = to_start.iter().take_while(|&&edge| spans[edge].left == corner).count();
        let starting = &to_start[..count];
        to_start = &to_start[count..];
        crossed.extend(starting.iter().map(|&edge| (spans[edge], edge)));
        visit(Stop { corner, below, ends_an_edge, starting });
    }
}
