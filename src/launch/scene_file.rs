//! Reading a level or a brain, for whichever scene it names.

use super::misplaced;
use crate::common::error::{BadInput, quoted};
use crate::common::params::ParamValues;
use crate::files::document::{Document, keys_of};
use crate::files::text::Source;
use crate::files::tiles::TileMap;
use crate::files::{Map, Spanned, movingai};
use crate::mind::brain::{self, BrainFile};
use crate::scenes::{ALL, Scene, by_name};
use crate::sim::level::{CommonKeys, Level};
use serde::Deserialize;

/// A scene draws its whole map, and searches it afresh at each edit. `mindcade path` takes larger ones.
const LONGEST_PLAYABLE_SIDE: u32 = 128;
const MOST_PLAYABLE_VERTICES: usize = 2000;

/// This is read first, since what else a file may hold depends on its scene.
#[derive(Deserialize)]
#[serde(expecting = r#"{ scene = "agar" }"#)]
struct Header {
    scene: Spanned<String>,
}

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
        let document = Document::parse(source)?;
        document.check_format()?;
        if document.has("rules_version") {
            return Err(BadInput::new(
                &source.name,
                "this is a replay; open it with `mindcade replay`",
            ));
        }
        let any_scenes_keys = top_keys(ALL);
        misplaced::refuse_keys_below_headings(&document, &any_scenes_keys)?;
        if !document.has("scene") {
            // If `scene` is only misspelt, that is the better thing to report.
            document.check_header(&any_scenes_keys)?;
        }

        let Header { scene: name } = document.read()?;
        let scene = by_name(name.get_ref()).map_err(|cause| source.blame(&name, cause))?;
        misplaced::refuse_loose_parameters(&document, scene, &top_keys(&[scene]))?;
        let content = if is_a_brain(&document, scene) {
            Content::Brain(read_brain(&document, scene, &name)?)
        } else {
            Content::Level(read_level(&document, scene, &name)?)
        };
        Ok(Self { scene, scene_place: source.place(name.span().start), content })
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
            text: source.text.as_str().into(),
            shipped: false,
            is_on_disk: true,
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

impl Scene {
    /// Reads a brain that has no file of its own. `origin` is what messages call it.
    pub fn brain_from(&self, origin: &str, text: &str) -> Result<BrainFile, BadInput> {
        match SceneFile::parse(&Source::decode(origin, text.as_bytes())?)?.for_scene(self)? {
            Content::Brain(brain) => Ok(BrainFile { is_on_disk: false, ..brain }),
            Content::Level(_) => Err(BadInput::new(origin, "this is a level, and not a brain")),
        }
    }

    /// The same, for a level.
    pub fn level_from(&self, origin: &str, text: &str) -> Result<Level, BadInput> {
        match SceneFile::parse(&Source::decode(origin, text.as_bytes())?)?.for_scene(self)? {
            Content::Level(level) => Ok(Level { is_on_disk: false, ..level }),
            Content::Brain(_) => Err(BadInput::new(origin, "this is a brain, and not a level")),
        }
    }
}

/// Every key that a level or a brain for one of `scenes` may have at its top.
fn top_keys(scenes: &[&Scene]) -> Vec<&'static str> {
    let mut keys = [&["format", "scene"], keys_of::<CommonKeys>(), &brain::LOGIC_KEYS].concat();
    keys.extend(scenes.iter().flat_map(|scene| scene.level_keys()));
    keys
}

fn is_a_brain(document: &Document, scene: &Scene) -> bool {
    // A map has a `start` too.
    brain::LOGIC_KEYS.iter().any(|key| document.has(key) && !scene.level_keys().contains(key))
}

fn read_brain(
    document: &Document,
    scene: &Scene,
    scene_name: &Spanned<String>,
) -> Result<BrainFile, BadInput> {
    if scene.leaves.is_empty() {
        let cause = format!("the bots of `{}` are not run by brain files", scene.name);
        return Err(document.source.blame(scene_name, cause));
    }
    document.check_header(&[&["scene"], brain::keys()].concat())?;
    BrainFile::read(document, scene.lexicon(), scene.params())
}

fn read_level(
    document: &Document,
    scene: &Scene,
    scene_name: &Spanned<String>,
) -> Result<Level, BadInput> {
    let mut keys = [&["scene"], keys_of::<CommonKeys>(), scene.level_keys()].concat();
    if !scene.leaves.is_empty() {
        // A brain whose one key is misspelt comes here too, and needs that key suggested.
        keys.extend(brain::LOGIC_KEYS);
    }
    document.check_header(&keys)?;
    let level = scene.read_level(document)?;
    // What depends on the map is judged when a round starts, since `mindcade path` needs no round.
    if let Err(cause) = scene.check_params(&level.params) {
        let place = document.get("params").map_or(scene_name.span(), Spanned::span);
        return Err(document.source.error_at(place.start, cause));
    }
    Ok(level)
}

/// The limit on what a scene can play that the level's map is over, if any.
fn limit_passed(level: &Level) -> Option<&'static str> {
    match level.data.map.as_ref()? {
        Map::Tiles(map) => {
            let side = map.grid.size().max_element();
            (side > LONGEST_PLAYABLE_SIDE).then_some("128 tiles a side")
        }
        Map::Polygons(floor) => {
            let vertices = floor.outline.len() + floor.obstacles.iter().flatten().count();
            (vertices > MOST_PLAYABLE_VERTICES).then_some("2,000 vertices")
        }
    }
}

/// Refuses a brain that has the name of one of the scene's own kinds of bot.
pub fn refuse_reserved(scene: &Scene, brain: &BrainFile) -> Result<(), BadInput> {
    if scene.kinds.iter().any(|kind| kind.eq_ignore_ascii_case(brain.name)) {
        let cause =
            format!("the name {} is taken by one of ours; choose another", quoted(brain.name));
        return Err(BadInput::new(&brain.name_place, cause));
    }
    Ok(())
}
