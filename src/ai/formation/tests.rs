use super::*;

#[test]
fn slots_are_balanced_and_a_spacing_apart_and_none_is_ahead_of_the_leader() {
    for formation in [Formation::Line, Formation::Wedge] {
        let slots: Vec<Vec2> = (0..9).map(|place| formation.slot(place, 2.0).unwrap()).collect();
        assert_eq!((slots[0], slots.iter().sum::<Vec2>().y), (Vec2::ZERO, 0.0));
        for (index, slot) in slots.iter().enumerate() {
            assert!(
                slot.x <= 0.0 && slots[..index].iter().all(|other| other.distance(*slot) >= 2.0)
            );
        }
    }
    assert_eq!(Formation::Column.slot(1, 2.0), None);
}
