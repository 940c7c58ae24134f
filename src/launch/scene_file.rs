//! Reading a level or a brain, for whichever scene it names.

use crate::common::error::{BadInput, quoted};
use crate::common::params::ParamValues;
use crate::files::document::{Entry, Table};
use crate::files::text::Source;
use crate::files::tiles::TileMap;
use crate::files::{Map, document, movingai, slips};
use crate::mind::brain;
use crate::mind::brain::BrainFile;
use crate::scenes::{ALL, Scene, by_name};
use crate::sim::level;
use crate::sim::level::Level;

pub enum Content {
    Level(Level),
    Brain(BrainFile),
}

impl Content {
    pub fn flaws(&self) -> &[BadInput] {
        match self {
            Self::Level(level) => &level.flaws,
            Self::Brain(brain) => &brain.flaws,
        }
    }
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
        table.check_format()?;
        slips::refuse_keys_below_headings(&table, is_below_its_place)?;
        if table.get("scene").is_none() {
            table.check_header(&every_key())?;
        }
        let value = table.require("scene", "\"agar\"")?;
        let scene =
            by_name(table.text("scene", value)?).map_err(|cause| table.fail(value, cause))?;
        refuse_loose_parameters(&table, scene)?;
        // A map has a `start` too.
        let is_brains = |key: &&str| !scene.level_keys().contains(key) && table.get(key).is_some();
        let content = if brain::KEYS.iter().any(is_brains) {
            if scene.leaves.is_empty() {
                return Err(table.fail(
                    value,
                    format!("the bots of `{}` are not run by brain files", scene.name),
                ));
            }
            table.check_header(&[&level::KEYS[..5], &brain::KEYS].concat())?;
            Content::Brain(BrainFile::read(&table, scene.leaves, scene.params())?)
        } else {
            // A brain whose one key is misspelt comes here too.
            let brain_keys: &[&str] = if scene.leaves.is_empty() { &[] } else { &brain::KEYS };
            table.check_header(&[&level::KEYS, scene.level_keys(), brain_keys].concat())?;
            let level = scene.read_level(&table)?;
            // What depends on the terrain is judged when a round starts, since `path` needs no round.
            if let Err(cause) = scene.check_params(&level.params) {
                return Err(table.fail(table.get("params").unwrap_or(value), cause));
            }
            Content::Level(level)
        };
        Ok(Self { scene, scene_place: source.place(value.span().start), content })
    }

    /// A Moving AI map is a level for the scene that has tiles.
    fn from_map(source: &Source) -> Result<Self, BadInput> {
        let map = Map::Tiles(TileMap::new(movingai::read_map(source)?).into());
        let (scene, data) = ALL
            .iter()
            .find_map(|scene| Some((scene, scene.level_from_map(map.clone())?)))
            .expect("a scene plays on tiles");
        let level = Level {
            id: source.name.clone(),
            shipped: false,
            scene: scene.name,
            name: source.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            about: String::new(),
            mode: 0,
            params: ParamValues::defaults(scene.params()),
            data,
            flaws: Vec::new(),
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
        let Some(limit) = limit_passed(level) else { return Ok(self.content) };
        Err(BadInput::new(
            &level.id,
            format!("a scene plays at most {limit}; `mindcade path` can search this"),
        ))
    }

    /// What in it can never work in a round, though the file can be read.
    pub fn flaws(&self) -> Vec<BadInput> {
        let mut flaws = self.content.flaws().to_vec();
        if let Content::Level(level) = &self.content
            && limit_passed(level).is_none()
        {
            let refusal = self.scene.check(&level.params, &level.data).err();
            flaws.extend(refusal.map(|cause| BadInput::new(&level.id, cause)));
        }
        flaws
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

fn limit_passed(level: &Level) -> Option<&'static str> {
    match level.data.map.as_ref()? {
        Map::Tiles(map) if map.grid.size().max_element() > 128 => Some("128 tiles a side"),
        Map::Polygons(floor)
            if floor.obstacles.iter().flatten().chain(&floor.outline).count() > 2000 =>
        {
            Some("2,000 vertices")
        }
        _ => None,
    }
}

/// Those that any scene's files may have at the top.
fn every_key() -> Vec<&'static str> {
    let mut keys = [&level::KEYS[..], &brain::KEYS].concat();
    keys.extend(ALL.iter().flat_map(|scene| scene.level_keys()));
    keys
}

/// Whether an entry called `tree` is a behaviour tree, and not a count of bots or `tree.*` parameters.
fn is_a_tree(entry: &Entry) -> bool {
    let value = entry.value.get_ref();
    let has_node_key = |key: &str| brain::NODE_KEYS.iter().any(|it| it.eq_ignore_ascii_case(key));
    match value.as_table() {
        Some(table) => table.keys().any(|key| has_node_key(key.get_ref())),
        None => value.as_str().is_some_and(|text| text.parse::<f64>().is_err()),
    }
}

/// Whether `key` is a parameter's name, its family's, or its name within that family.
fn names_a_parameter(scene: &Scene, key: &str) -> bool {
    let mut parts =
        scene.params().iter().flat_map(|param| param.name.split('.').chain([param.name]));
    parts.any(|part| part.eq_ignore_ascii_case(key))
}

fn is_below_its_place(heading: &str, entry: &Entry) -> bool {
    let key = entry.key.to_lowercase();
    match (heading, &*key) {
        ("params", "tree") => is_a_tree(entry),
        ("params", _) if ALL.iter().any(|scene| names_a_parameter(scene, &key)) => false,
        // Rules, rooms and nodes have names of their own.
        (_, "name") => heading == "params" || heading == "weights",
        _ => every_key().contains(&&*key),
    }
}

/// Refuses a parameter that stands at the top of the file, for want of its heading.
fn refuse_loose_parameters(table: &Table, scene: &Scene) -> Result<(), BadInput> {
    let own_keys = [&level::KEYS[..], &brain::KEYS, scene.level_keys()].concat();
    let is_loose = |entry: &&Entry| match &*entry.key.to_lowercase() {
        key if !names_a_parameter(scene, key) => false,
        "tree" => match table.nested(entry.value) {
            Some(inner) => inner.entries.iter().any(|it| names_a_parameter(scene, it.key)),
            None => entry.value.get_ref().is_integer(),
        },
        key => !own_keys.contains(&key),
    };
    let Some(entry) = table.entries.iter().find(is_loose) else { return Ok(()) };
    let cause =
        format!("{} sets a parameter, so it goes under a line `[params]`", quoted(entry.key));
    Err(table.source.error_at(entry.at, cause))
}

pub fn refuse_reserved(scene: &Scene, brain: &BrainFile) -> Result<(), BadInput> {
    if scene.kinds.iter().any(|kind| kind.eq_ignore_ascii_case(brain.name)) {
        let cause =
            format!("the name {} is taken by one of ours; choose another", quoted(brain.name));
        return Err(BadInput::new(&brain.name_place, cause));
    }
    Ok(())
}
