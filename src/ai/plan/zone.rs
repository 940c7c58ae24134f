//! Smart zones, after de Sevin, Chopinaud and Mars, "Smart Zones to Create the Ambience of Life" (2015).

/// A smart zone: a little play that belongs to a place. It starts when each role has an actor who is there.
///
/// ```
/// use mindcade::ai::plan::Zone;
///
/// let mut chat = Zone::new(2, vec![3.0, 2.0]);
/// for guard in [7, 8] {
///     chat.join(guard);
///     chat.arrive(guard);
/// }
/// chat.advance(4.0);
/// assert_eq!(chat.beat(), Some(1));
/// chat.leave(7);
/// assert_eq!(chat.role_of(8), None);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "smart_zone", alias = "smart_object")]
pub struct Zone {
    roles: Vec<Option<Actor>>,
    beats: Vec<f32>,
    clock: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Actor {
    id: u32,
    has_arrived: bool,
}

impl Zone {
    /// `beats` is its timeline: the seconds that each part lasts.
    pub fn new(roles: usize, beats: Vec<f32>) -> Self {
        Self { roles: vec![None; roles], beats, clock: 0.0 }
    }

    /// Gives an actor the first free role, unless they have one.
    pub fn join(&mut self, actor: u32) -> Option<usize> {
        self.role_of(actor).or_else(|| {
            let role = self.roles.iter().position(Option::is_none)?;
            self.roles[role] = Some(Actor { id: actor, has_arrived: false });
            Some(role)
        })
    }

    /// Notes that an actor is in place.
    pub fn arrive(&mut self, actor: u32) {
        for known in self.roles.iter_mut().flatten().filter(|known| known.id == actor) {
            known.has_arrived = true;
        }
    }

    /// Calls an actor away. The play cannot go on without them, so every role is freed.
    pub fn leave(&mut self, actor: u32) {
        if self.role_of(actor).is_some() {
            self.reset();
        }
    }

    /// The role that an actor has.
    pub fn role_of(&self, actor: u32) -> Option<usize> {
        self.cast().position(|known| known == Some(actor))
    }

    /// Each role's actor.
    pub fn cast(&self) -> impl Iterator<Item = Option<u32>> {
        self.roles.iter().map(|role| role.map(|actor| actor.id))
    }

    /// The part of the timeline that is being played.
    pub fn beat(&self) -> Option<usize> {
        let mut end = 0.0;
        let beat = self.beats.iter().position(|seconds| {
            end += seconds;
            self.clock < end
        });
        beat.filter(|_| self.is_playing())
    }

    /// Lets time pass. If that ends the play, it frees the roles and says who had them.
    pub fn advance(&mut self, seconds: f32) -> Option<Vec<u32>> {
        if !self.is_playing() {
            return None;
        }
        self.clock += seconds;
        if self.beat().is_some() {
            return None;
        }
        let cast = self.cast().flatten().collect();
        self.reset();
        Some(cast)
    }

    fn is_playing(&self) -> bool {
        self.roles.iter().all(|role| role.is_some_and(|actor| actor.has_arrived))
    }

    fn reset(&mut self) {
        self.roles.fill(None);
        self.clock = 0.0;
    }
}
