//! Embeds `levels/` and `shaders/`, and on Windows the icon, so that the binary needs no file beside it.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    for (folder, extensions) in [("levels", &["toml"][..]), ("shaders", &["vert", "frag"][..])] {
        println!("cargo::rerun-if-changed={folder}");
        let mut names = Vec::new();
        list(&root.join(folder), "", extensions, &mut names)?;
        names.sort();
        let mut table = String::from("&[\n");
        for name in names {
            let path = format!("/{folder}/{name}");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            writeln!(table, "({name:?}, {text}),").expect("a string accepts any write");
        }
        fs::write(out.join(format!("{folder}.rs")), table + "]")?;
    }
    #[cfg(feature = "arcade")]
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_windows_icon();
    }
    Ok(())
}

#[cfg(feature = "arcade")]
fn embed_windows_icon() {
    println!("cargo::rerun-if-changed=assets/icon/mindcade.ico");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("assets/icon/mindcade.ico").set("FileDescription", "Mindcade");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}

/// Collects paths below `dir`, with `/` between folders on every platform.
fn list(dir: &Path, prefix: &str, extensions: &[&str], names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let path = entry.path();
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if path.is_dir() {
            list(&path, &format!("{name}/"), extensions, names)?;
        } else if path.extension().is_some_and(|found| extensions.iter().any(|e| found == *e)) {
            names.push(name);
        }
    }
    Ok(())
}
