//! Smart zones, after de Sevin, Chopinaud and Mars, "Smart Zones to Create the Ambience of Life" (2015).

/// A little play that belongs to a place. It starts when each role has an actor who is there.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Zone {
    /// Each role's actor, and whether they have arrived.
    roles: Vec<Option<(u32, bool)>>,
    beats: Vec<f32>,
    clock: f32,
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
            self.roles[role] = Some((actor, false));
            Some(role)
        })
    }

    /// Notes that an actor is in place.
    pub fn arrive(&mut self, actor: u32) {
        self.roles.iter_mut().flatten().for_each(|role| role.1 |= role.0 == actor);
    }

    /// Calls an actor away. The play cannot go on without them, so every role is freed.
    pub fn leave(&mut self, actor: u32) {
        if self.role_of(actor).is_some() {
            self.reset();
        }
    }

    /// The role that an actor has.
    pub fn role_of(&self, actor: u32) -> Option<usize> {
        self.cast().position(|it| it == Some(actor))
    }

    /// Each role's actor.
    pub fn cast(&self) -> impl Iterator<Item = Option<u32>> {
        self.roles.iter().map(|role| role.map(|it| it.0))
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
        self.clock += if self.is_playing() { seconds } else { 0.0 };
        let cast = (self.is_playing() && self.beat().is_none())
            .then(|| self.cast().flatten().collect())?;
        self.reset();
        Some(cast)
    }

    fn is_playing(&self) -> bool {
        self.roles.iter().all(|role| role.is_some_and(|it| it.1))
    }

    fn reset(&mut self) {
        self.roles.fill(None);
        self.clock = 0.0;
    }
}
