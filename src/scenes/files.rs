//! Reading a level or a brain, for whichever scene it names.

use super::{ALL, Scene, by_name};
use crate::sim::brain::{self, BrainFile};
use crate::sim::document::{self, Table};
use crate::sim::error::{BadInput, quoted};
use crate::sim::level::{self, Level};
use crate::sim::params::Params;
use crate::sim::terrain::tiles::TileMap;
use crate::sim::terrain::{self, Ground, Terrain, movingai};
use crate::sim::text::Source;

pub enum Content {
    Level(Level),
    Brain(BrainFile),
}

pub struct SceneFile {
    pub scene: &'static Scene,
    /// Where the file names its scene.
    scene_place: String,
    pub content: Content,
}

impl SceneFile {
    pub fn parse(source: &Source) -> Result<Self, BadInput> {
        if movingai::is_map(source) {
            return Self::from_map(source);
        }
        let document = document::parse(source)?;
        let table = Table::new(source, &document, 0);
        table.check_header(&[&level::KEYS[..], &brain::KEYS, &terrain::KEYS].concat())?;
        let value = table.require("scene", "\"agar\"")?;
        let scene =
            by_name(table.text("scene", value)?).map_err(|cause| table.fail(value, cause))?;
        // A map has a `start` too.
        let is_brains = |key: &&str| !scene.ground.keys().contains(key) && table.get(key).is_some();
        let content = if brain::KEYS.iter().any(is_brains) {
            if scene.leaves.is_empty() {
                return Err(table.fail(
                    value,
                    format!("the bots of `{}` are not run by brain files", scene.name),
                ));
            }
            table.allow(&[&level::KEYS[..5], &brain::KEYS].concat())?;
            Content::Brain(BrainFile::read(&table, scene.leaves, scene.params)?)
        } else {
            table.allow(&[&level::KEYS, scene.ground.keys()].concat())?;
            let level = Level::read(&table, scene.name, scene.params, scene.modes)?;
            let level = Level { terrain: scene.ground.read(&table)?, ..level };
            if let Some(cause) = (scene.refusal)(&level.params) {
                return Err(table.fail(table.get("params").unwrap_or(value), cause));
            }
            Content::Level(level)
        };
        Ok(Self { scene, scene_place: source.place(value.span().start), content })
    }

    /// A Moving AI map is a level for the scene that has tiles.
    fn from_map(source: &Source) -> Result<Self, BadInput> {
        let scene =
            ALL.iter().find(|scene| matches!(scene.ground, Ground::Tiles(_))).expect("Paths has");
        let level = Level {
            id: source.name.clone(),
            shipped: false,
            scene: scene.name,
            name: source.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            about: String::new(),
            mode: 0,
            params: Params::defaults(scene.params),
            terrain: Terrain::Tiles(TileMap::new(movingai::read_map(source)?).into()),
        };
        Ok(Self { scene, scene_place: source.place(0), content: Content::Level(level) })
    }

    /// What the file holds, if it is for `scene`.
    pub fn for_scene(self, scene: &Scene) -> Result<Content, BadInput> {
        if self.scene.name == scene.name {
            return self.playable();
        }
        let cause = format!("this file is for `{}`, not `{}`", self.scene.name, scene.name);
        Err(BadInput::new(self.scene_place, cause))
    }

    /// What the file holds, unless it is too large to draw and to search afresh at each edit.
    pub fn playable(self) -> Result<Content, BadInput> {
        let Content::Level(level) = &self.content else { return Ok(self.content) };
        let limit = match &level.terrain {
            Terrain::Tiles(map) if map.grid.size().max_element() > 128 => "128 tiles a side",
            Terrain::Polygons(floor)
                if floor.obstacles.iter().flatten().chain(&floor.outline).count() > 2000 =>
            {
                "2,000 vertices"
            }
            _ => return Ok(self.content),
        };
        Err(BadInput::new(
            &level.id,
            format!("a scene plays at most {limit}; `mindcade path` can search this"),
        ))
    }

    /// Refuses a brain that could not enter a round, unless it is one that ships.
    pub fn check_name(&self) -> Result<(), BadInput> {
        let Content::Brain(brain) = &self.content else { return Ok(()) };
        let same = |own: &BrainFile| own.name == brain.name && own.logic == brain.logic;
        if self.scene.shipped_brains().iter().any(same) {
            Ok(())
        } else {
            refuse_reserved(self.scene, brain)
        }
    }
}

pub fn refuse_reserved(scene: &Scene, brain: &BrainFile) -> Result<(), BadInput> {
    if scene.kinds.iter().any(|kind| kind.eq_ignore_ascii_case(brain.name)) {
        let cause =
            format!("the name {} is taken by one of ours; choose another", quoted(brain.name));
        return Err(BadInput::new(&brain.name_place, cause));
    }
    Ok(())
}
