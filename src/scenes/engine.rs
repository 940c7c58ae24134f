//! Where a scene's types are put away, so that all the scenes can stand in one list.

use super::view::{AnyView, Typed};
use super::{Scene, View};
use crate::common::error::BadInput;
use crate::common::params::{Param, ParamValues};
use crate::common::typed_params::TypedParams;
use crate::files::Map;
use crate::files::document::{Document, keys_of};
use crate::sim::level::{AnyLevel, Level, LevelData};
use crate::sim::{Game, Round, Setup, Sim};

/// The functions of one game and its view.
pub struct Engine {
    params: &'static [Param],
    level_keys: fn() -> &'static [&'static str],
    read_level: fn(&Document, &mut Level) -> Result<(), BadInput>,
    level_from_map: fn(Map) -> Option<AnyLevel>,
    check_params: fn(&ParamValues) -> Result<(), String>,
    check_level: fn(&ParamValues, &AnyLevel) -> Result<(), String>,
    start: fn(&Setup) -> Box<dyn Sim>,
    view: fn() -> Box<dyn AnyView>,
}

impl Engine {
    pub(super) const fn of<G: Game, V: View<G>>() -> Self {
        Self {
            params: G::Params::DECLARED,
            level_keys: keys_of::<<G::Level as LevelData>::File>,
            read_level: read_level::<G::Level>,
            level_from_map: |map| G::Level::from_map(map).map(AnyLevel::new),
            check_params: |values| G::check_params(&G::Params::read(values)),
            check_level: |values, level| G::check_level(&G::Params::read(values), level.get()),
            start: |setup| Box::new(Round::<G>::new(setup)),
            view: || Box::new(Typed::<G, V>::new()),
        }
    }
}

fn read_level<L: LevelData>(document: &Document, level: &mut Level) -> Result<(), BadInput> {
    let file: L::File = document.read()?;
    let data = L::from_file(&file, document.source)?;
    level.flaws = data.flaws(&file, document.source);
    level.data = AnyLevel::new(data);
    Ok(())
}

impl Scene {
    pub fn params(&self) -> &'static [Param] {
        self.engine.params
    }

    /// The keys that its levels have and not every level does.
    pub fn level_keys(&self) -> &'static [&'static str] {
        (self.engine.level_keys)()
    }

    pub fn read_level(&self, document: &Document) -> Result<Level, BadInput> {
        let mut level = Level::read(document, self.name, self.params(), self.modes)?;
        (self.engine.read_level)(document, &mut level)?;
        Ok(level)
    }

    /// `None` unless it can play on a map of that kind.
    pub fn level_from_map(&self, map: Map) -> Option<AnyLevel> {
        (self.engine.level_from_map)(map)
    }

    /// Why some parameters, each within its range, cannot go together.
    pub fn check_params(&self, values: &ParamValues) -> Result<(), String> {
        (self.engine.check_params)(values)
    }

    /// The same, or why they cannot go on this level.
    pub fn check(&self, values: &ParamValues, level: &AnyLevel) -> Result<(), String> {
        self.check_params(values)?;
        (self.engine.check_level)(values, level)
    }

    pub fn start(&self, setup: &Setup) -> Box<dyn Sim> {
        (self.engine.start)(setup)
    }

    pub fn view(&self) -> Box<dyn AnyView> {
        (self.engine.view)()
    }
}
