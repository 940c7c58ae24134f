//! Holds the imports to the table in ARCHITECTURE.md.

use std::fs;
use std::path::Path;

fn sources(dir: &Path, prefix: &str, found: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            sources(&entry.path(), &format!("{name}/"), found);
        } else {
            found.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

fn forbidden(path: &str, scenes: &[&str]) -> Vec<String> {
    let parts: Vec<&str> = path.split('/').collect();
    let words = match parts[..] {
        ["ai", ..] => {
            "crate::sim crate::scenes crate::gfx crate::platform crate::app crate::cli hecs macroquad gilrs std::fs std::time"
        }
        // Like the crate's root, it has a `run` that starts the command line.
        ["survivor", ..] => {
            "crate::scenes crate::gfx crate::platform crate::app macroquad std::time"
        }
        ["sim", ..] => {
            "crate::scenes crate::gfx crate::platform crate::app crate::cli macroquad gilrs std::time"
        }
        ["scenes", _, "view" | "view.rs", ..] | ["scenes", _] => {
            "crate::platform crate::app crate::cli macroquad gilrs"
        }
        ["scenes", ..] => {
            "crate::gfx crate::platform crate::app crate::cli macroquad gilrs std::time HashMap HashSet"
        }
        ["audio" | "gfx" | "platform", ..] => "crate::scenes crate::app crate::cli",
        _ => "gilrs hecs",
    };
    let others = scenes.iter().filter(|scene| parts[0] != "ai" && parts.get(1) != Some(scene));
    // A grouped `use crate::{...}` would hide its folders from this test.
    let words = words.split(' ').chain(["crate::{"]).map(String::from);
    words
        .chain(others.flat_map(|scene| [format!("scenes::{scene}"), format!("super::{scene}")]))
        .collect()
}

#[test]
fn each_folder_uses_only_what_it_may() {
    let mut files = Vec::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
    let scenes: Vec<&str> = (files.iter())
        .filter_map(|(path, _)| path.strip_prefix("scenes/")?.strip_suffix("/mod.rs"))
        .filter(|name| !name.contains('/'))
        .collect();
    assert!(!scenes.is_empty());
    for (path, text) in &files {
        for word in forbidden(path, &scenes) {
            let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            assert!(!code.any(|line| line.contains(&word)), "src/{path} uses {word}");
        }
    }
}
