use super::*;

/// It hops 3 or 4, and the shorter costs less.
struct Hopper([Platform; 2]);

impl Jumper for Hopper {
    type Maneuver = f32;
    type Flight = usize;

    fn maneuvers(&self, direction: f32) -> Vec<f32> {
        vec![4.0 * direction, 3.0 * direction]
    }

    fn simulate(&self, take_off: Vec2, hop: &f32) -> Option<usize> {
        self.0
            .iter()
            .position(|platform| (platform.left..platform.right).contains(&(take_off.x + hop)))
    }

    fn lands_on(&self, flight: &usize) -> usize {
        *flight
    }

    fn cost(&self, link: &Link<f32, usize>) -> f32 {
        link.maneuver.abs()
    }
}

fn hops_across(gap: f32, run_up: f32) -> Result<Vec<f32>, Invalid> {
    let platforms = [0.0, 5.0 + gap].map(|left| Platform { left, right: left + 5.0, top: 0.0 });
    let trials = Trials { before_edge: &[1.0], run_up, slack: 0.2 };
    let links = discover(&Hopper(platforms), &platforms, &trials)?;
    Ok(links.iter().map(|link| link.maneuver).collect())
}

#[test]
fn it_keeps_the_cheapest_hop_that_works_even_when_mistimed() {
    assert_eq!(hops_across(1.0, 1.0), Ok(vec![3.0, -3.0]));
    assert_eq!(hops_across(1.9, 1.0), Ok(vec![4.0, -4.0]), "the short hop only just works");
    assert_eq!(hops_across(2.9, 1.0), Ok(vec![]));
    assert_eq!(hops_across(1.0, 4.5), Ok(vec![]), "there is no room to run up");
    assert!(hops_across(f32::NAN, 1.0).is_err() && hops_across(1.0, -1.0).is_err());
}

#[test]
fn a_leap_lands_on_the_way_down_and_only_below_its_peak() {
    let seconds = [0.0, 3.75, 5.1, -15.0].map(|rise| time_of_flight(10.0, 10.0, rise));
    assert_eq!(seconds, [Some(2.0), Some(1.5), None, Some(3.0)]);
}
