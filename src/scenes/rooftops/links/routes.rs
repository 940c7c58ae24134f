//! The quickest routes from one place to every other, by Dijkstra's algorithm.
//!
//! The nodes of the search are links, and not roofs. That is because the time that it takes to reach
//! a link's take-off depends on where on the roof the last link landed.

use super::Graph;
use crate::scenes::rooftops::physics::{Body, HALF_WIDTH, RUN_SPEED};
use glam::Vec2;

/// The best way that is known to the far end of a link, or to a place.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// Infinite if there is no way.
    pub seconds: f32,
    /// The link that is taken just before, if any is.
    pub previous_link: Option<usize>,
}

impl Arrival {
    const NEVER: Self = Self { seconds: f32::INFINITY, previous_link: None };
}

pub struct Routes<'a> {
    graph: &'a Graph,
    start_roof: usize,
    start_x: f32,
    /// For each link.
    arrivals: Vec<Arrival>,
}

fn running_seconds(from_x: f32, to_x: f32) -> f32 {
    (to_x - from_x).abs() / RUN_SPEED
}

impl<'a> Routes<'a> {
    pub fn search(graph: &'a Graph, start: &Body) -> Self {
        let mut routes = Self {
            graph,
            start_roof: start.roof(&graph.skyline),
            start_x: start.feet.x,
            arrivals: vec![Arrival::NEVER; graph.links.len()],
        };
        let mut is_closed = vec![false; graph.links.len()];
        routes.relax(
            routes.start_roof,
            routes.start_x,
            Arrival { seconds: 0.0, previous_link: None },
        );
        while let Some(index) = routes.soonest_open_link(&is_closed) {
            is_closed[index] = true;
            let link = &graph.links[index];
            let landed =
                Arrival { seconds: routes.arrivals[index].seconds, previous_link: Some(index) };
            routes.relax(link.to, link.landing().x, landed);
        }
        routes
    }

    /// From standing at `x` on a roof, improves each link that leaves that roof.
    fn relax(&mut self, roof: usize, x: f32, standing: Arrival) {
        for (link, best) in self.graph.links.iter().zip(&mut self.arrivals) {
            if link.from == roof {
                let seconds =
                    standing.seconds + running_seconds(x, link.take_off_x) + link.seconds();
                if seconds < best.seconds {
                    *best = Arrival { seconds, ..standing };
                }
            }
        }
    }

    /// There are only a few dozen links, so a scan does as well as a priority queue.
    fn soonest_open_link(&self, is_closed: &[bool]) -> Option<usize> {
        let mut soonest = None;
        let mut least_seconds = f32::INFINITY;
        for (index, arrival) in self.arrivals.iter().enumerate() {
            if !is_closed[index] && arrival.seconds < least_seconds {
                least_seconds = arrival.seconds;
                soonest = Some(index);
            }
        }
        soonest
    }

    /// At the roof that a place is on or over.
    pub fn arrival_at(&self, place: Vec2) -> Arrival {
        let roof = self.graph.skyline.under(place.x, HALF_WIDTH);
        if roof == self.start_roof {
            return Arrival {
                seconds: running_seconds(self.start_x, place.x),
                previous_link: None,
            };
        }
        let mut best = Arrival::NEVER;
        for (index, link) in self.graph.links.iter().enumerate() {
            if link.to == roof {
                let seconds =
                    self.arrivals[index].seconds + running_seconds(link.landing().x, place.x);
                if seconds < best.seconds {
                    best = Arrival { seconds, previous_link: Some(index) };
                }
            }
        }
        best
    }

    pub fn seconds_to(&self, place: Vec2) -> f32 {
        self.arrival_at(place).seconds
    }

    /// The links to take to a place, in order.
    pub fn links_to(&self, place: Vec2) -> Vec<usize> {
        let mut links = Vec::new();
        let mut arrival = self.arrival_at(place);
        while let Some(link) = arrival.previous_link {
            links.push(link);
            arrival = self.arrivals[link];
        }
        links.reverse();
        links
    }
}

impl Graph {
    /// The nearest building that no links lead to from a roof, if there is one.
    pub fn nearest_unreachable_rooftop(&self, from: usize) -> Option<usize> {
        let roofs = &self.skyline.roofs;
        let routes = Routes::search(self, &Body::new(roofs[from].middle(), 0.0));
        let is_unreachable = |&to: &usize| {
            !roofs[to].is_alley && routes.seconds_to(roofs[to].middle()).is_infinite()
        };
        (0..roofs.len()).filter(is_unreachable).min_by_key(|to| to.abs_diff(from))
    }
}
