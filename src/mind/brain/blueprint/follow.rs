//! Finding a part of a brain again after an edit, so that a breakpoint stays with it.

use super::{Blueprint, Part, Path};

impl Blueprint {
    /// Where a part of this blueprint is in `edited`, unless it has gone.
    pub fn follow(&self, part: &Part, edited: &Self) -> Option<Part> {
        match part {
            Part::State(state) => {
                edited.machine()?.states().contains(&state.as_str()).then(|| part.clone())
            }
            &Part::Transition(index) => {
                let [before, after] =
                    [&self.machine()?.transitions, &edited.machine()?.transitions];
                new_index(index, before, after).map(Part::Transition)
            }
            Part::Node(path) => {
                let mut before = self.node(&[])?;
                let mut after = edited.node(&[])?;
                let mut new_path = Path::new();
                for &child in path {
                    let new_child = new_index(child, &before.children, &after.children)?;
                    before = &before.children[child];
                    after = &after.children[new_child];
                    new_path.push(new_child);
                }
                Some(Part::Node(new_path))
            }
        }
    }
}

/// Where the entry at `index` is, after one edit to a list.
fn new_index<T: PartialEq>(index: usize, before: &[T], after: &[T]) -> Option<usize> {
    let entry = before.get(index)?;
    if after.get(index) == Some(entry) {
        return Some(index);
    }
    // An equal entry that was there all along is some other one.
    let has_arrived = |&place: &usize| after[place] == *entry && before.get(place) != Some(entry);
    let is_edited_in_place = after.len() == before.len();
    (0..after.len()).find(has_arrived).or(is_edited_in_place.then_some(index))
}

#[test]
fn a_part_is_followed_through_a_move_and_a_change_and_never_taken_for_its_double() {
    use super::{Edit, Kind, Move, Node, Place, Shape};
    let card = |action| Node::group(Kind::Sequence, vec![Node::leaf("near"), Node::leaf(action)]);
    let shape = Shape::Tree(Node::group(Kind::Selector, vec![card("pounce"), card("chase")]));
    let before = Blueprint { name: "x".into(), about: String::new(), params: Vec::new(), shape };
    for (edit, wanted) in [
        (Edit::Set(Place::Word(vec![1, 0]), "far".into()), Some(vec![1, 0])),
        (Edit::Move(Part::Node(vec![1]), Move::Up), Some(vec![0, 0])),
        (Edit::Duplicate(vec![0]), Some(vec![2, 0])),
        (Edit::Delete(Part::Node(vec![1])), None),
    ] {
        let mut after = before.clone();
        after.apply(edit).unwrap();
        assert_eq!(before.follow(&Part::Node(vec![1, 0]), &after), wanted.map(Part::Node));
    }
}
