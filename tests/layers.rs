//! Holds the imports to the table in ARCHITECTURE.md. Whatever is not listed here is refused.

use std::fs;
use std::path::Path;

/// Each folder, with all the others that it may use. They are in order, from the lowest.
const MAY_USE: &[(&str, &[&str])] = &[
    ("ai", &[]),
    ("common", &[]),
    ("files", &["ai", "common"]),
    ("mind", &["ai", "common", "files"]),
    ("sim", &["ai", "common", "files", "mind"]),
    ("audio", &[]),
    ("platform", &["common", "files", "sim", "audio"]),
    ("gfx", &["common", "mind", "platform"]),
    ("xray", &["ai", "mind", "gfx"]),
    ("scenes", &["ai", "common", "files", "mind", "sim", "gfx", "xray"]),
    ("launch", &["common", "files", "mind", "sim", "scenes"]),
    (
        "app",
        &["common", "files", "mind", "sim", "audio", "platform", "gfx", "xray", "scenes", "launch"],
    ),
    (
        "cli",
        &["ai", "common", "files", "mind", "sim", "platform", "gfx", "scenes", "launch", "app"],
    ),
    ("survivor", &["scenes", "cli"]),
];

/// The libraries that only some folders may use.
const LIBRARY_USERS: &[(&str, &[&str])] = &[
    ("hecs", &["sim", "scenes"]),
    ("macroquad", &["platform", "gfx", "app"]),
    ("gilrs_core", &["platform"]),
    ("std::fs", &["files", "platform", "cli"]),
    // A clock or a hash map would make a round differ from one run to the next.
    ("std::time", &["platform", "app", "cli"]),
    ("HashMap", &["gfx"]),
    ("HashSet", &[]),
];

struct Source {
    /// From `src`, with `/` between its parts.
    path: String,
    /// Without its comments or its tests.
    code: String,
}

impl Source {
    fn folder(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    /// The scene that it is a part of.
    fn scene(&self) -> Option<&str> {
        let (scene, _) = self.path.strip_prefix("scenes/")?.split_once('/')?;
        Some(scene)
    }

    /// The name that follows each `prefix`.
    fn names_after<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let rests = self.code.split(prefix).skip(1);
        rests.map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
    }
}

fn read_folder(folder: &Path, prefix: &str, sources: &mut Vec<Source>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{prefix}{name}");
        // Tests may use anything, since they set up whole rounds and screens.
        if name.starts_with("tests") || name == "rig.rs" {
            continue;
        }
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{path}/"), sources);
        } else {
            let text = fs::read_to_string(entry.path()).unwrap();
            let lines = text.lines().take_while(|line| !matches!(*line, "mod tests {" | "#[test]"));
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push(Source { path, code: code.join("\n") });
        }
    }
}

fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    sources.retain(|source| !["lib.rs", "main.rs"].contains(&source.path.as_str()));
    sources
}

#[test]
fn the_list_has_no_circle() {
    let mut lower = Vec::new();
    for (folder, used) in MAY_USE {
        assert!(
            used.iter().all(|used| lower.contains(used)),
            "{folder} uses one that is not lower"
        );
        lower.push(folder);
    }
}

#[test]
fn each_folder_uses_only_the_folders_and_libraries_that_it_may() {
    let mut faults = Vec::new();
    for source in sources() {
        let folder = source.folder();
        let (_, allowed) = MAY_USE.iter().find(|(listed, _)| *listed == folder).expect(folder);
        // A grouped `use crate::{...}` would hide its folders. It gives an empty name, and is refused.
        for used in source.names_after("crate::") {
            if used != folder && !allowed.contains(&used) {
                faults.push(format!("src/{} uses crate::{used}", source.path));
            }
        }
        for (library, users) in LIBRARY_USERS {
            if source.code.contains(library) && !users.contains(&folder) {
                faults.push(format!("src/{} uses {library}", source.path));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_a_scene_itself_names_its_types_and_only_its_view_and_x_ray_draw() {
    let sources = sources();
    let scenes: Vec<&str> = sources.iter().filter_map(Source::scene).collect();
    assert!(scenes.contains(&"maze"));

    let mut faults = Vec::new();
    for source in &sources {
        for named in source.names_after("scenes::").filter(|named| scenes.contains(named)) {
            let is_public_face = source.folder() == "survivor" && named == "zombies";
            if source.scene() != Some(named) && !is_public_face {
                faults.push(format!("src/{} uses scenes::{named}", source.path));
            }
        }
        let may_draw = source.path.contains("/view") || source.path.contains("/xray");
        if source.scene().is_some() && source.code.contains("crate::gfx") && !may_draw {
            faults.push(format!("src/{} uses gfx", source.path));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
