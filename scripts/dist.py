"""Builds each platform's folder and archive. Run it through scripts/dist."""

from __future__ import annotations

import gzip
import hashlib
import json
import os
import platform
import plistlib
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
ICONS = ROOT / "assets" / "icon"
HOST = {"Darwin": "macos", "Windows": "windows"}.get(platform.system(), "linux")
WEB_TARGET = "wasm32-unknown-unknown"
# The page's is for the file once gzipped, since that is what a visitor waits for.
WASM_BUDGET = 2_500_000
LINUX_BUDGET = 12_000_000
# SIMD and those that Rust uses by default, so that wasm-opt brings in none that a browser may lack.
WASM_FEATURES = (
    "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd"
)
# Rust's stack grows down towards address 0, so the first kilobyte is never used. Knowing that,
# wasm-opt can fold a field's offset into the load that reads it, which speeds up the inner loops.
WASM_TUNING = ("--low-memory-unused", "-O3")
# cpal links a function of Core Audio that older releases lack.
OLDEST_MACOS = "14.2"


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()


def script(name: str, *arguments: str, env: dict[str, str] | None = None) -> None:
    bash = shutil.which("bash") or "bash"
    subprocess.run([bash, f"scripts/{name}", *arguments], cwd=ROOT, env=env, check=True)


def metadata(target: str) -> Any:
    flags = ["--locked", "--format-version", "1", "--filter-platform", target]
    return json.loads(output("cargo", "metadata", *flags))


def host_target() -> str:
    return output("rustc", "--print", "host-tuple")


def build(target: str, name: str, *flags: str, budget: int | None = None) -> Path:
    # Panic messages name source files, and must not give away the builder's folders.
    remaps = [f"--remap-path-prefix={Path.home()}=~", f"--remap-path-prefix={ROOT}=."]
    env = {**os.environ, "CARGO_ENCODED_RUSTFLAGS": "\x1f".join([*remaps, *flags])}
    profile = "web" if target == WEB_TARGET else "dist"
    script("cargo-for", target, "build", "--profile", profile, env=env)
    built = Path(metadata(target)["target_directory"], target, profile, name)
    if target == WEB_TARGET:
        features = [f"--enable-{feature}" for feature in WASM_FEATURES.split()]
        plain, built = built, built.parent / "optimised" / name
        built.parent.mkdir(exist_ok=True)
        output("wasm-opt", *features, *WASM_TUNING, str(plain), "-o", str(built))
    size = built.stat().st_size
    print(f"dist: {name} for {target} is {size:,} bytes")
    if target == WEB_TARGET:
        size = len(gzip.compress(built.read_bytes()))
        print(f"dist: gzipped, it is {size:,} bytes")
    if budget is not None and size > budget:
        sys.exit(f"dist: that is over its budget of {budget:,}")
    return built


def third_party_licences(target: str) -> str:
    """The licence files of the fonts, the list of pads, and every crate that is linked in."""
    flags = ["--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"]
    linked = {tuple(line.split()[:2]) for line in output("cargo", "tree", *flags).splitlines()}
    users: dict[str, list[str]] = {}
    for file in sorted((ROOT / "assets" / "fonts").glob("*.txt")):
        users.setdefault(file.read_text("utf-8"), []).append(f"Font: {file.stem}")
    if target != WEB_TARGET:
        users[(ROOT / "assets/pads/LICENSE.txt").read_text("utf-8")] = ["SDL_GameControllerDB"]
    for crate in metadata(target)["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            files = sorted(Path(crate["manifest_path"]).parent.iterdir())
            named = [f for f in files if f.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
            texts = [file.read_text("utf-8", "replace") for file in named if file.is_file()]
            authors = ", ".join(crate["authors"]) or "its authors"
            for text in texts or [f"By {authors}, under the licence named above."]:
                title = f"{crate['name']} {crate['version']} ({crate['license']})"
                users.setdefault(text, []).append(title)
    rule = "=" * 80
    return "\n".join("\n".join([rule, *names, rule, text]) for text, names in users.items())


def new_folder(name: str, target: str) -> Path:
    folder = DIST / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for licence in ("LICENSE-MIT", "LICENSE-APACHE"):
        shutil.copy(ROOT / licence, folder / f"{licence}.txt")
    (folder / "THIRD-PARTY.txt").write_text(third_party_licences(target), "utf-8")
    return folder


def desktop_folder(name: str, target: str) -> Path:
    folder = new_folder(name, target)
    for examples in ("brains", "ladder", "programs"):
        shutil.copytree(ROOT / "examples" / examples, folder / examples)
    return folder


def fill(file: Path, **values: str) -> None:
    text = file.read_text("utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key}@", value)
    file.write_text(text, "utf-8")


def name_by_content(file: Path, page: Path) -> None:
    """Then no cache can give a page the code of another build."""
    digest = hashlib.sha256(file.read_bytes()).hexdigest()[:12]
    renamed = file.rename(file.with_stem(f"{file.stem}-{digest}"))
    text = page.read_text("utf-8").replace(f'"{file.name}"', f'"{renamed.name}"')
    page.write_text(text, "utf-8")


def web() -> Path:
    if not shutil.which("wasm-opt"):
        sys.exit("dist: the page needs wasm-opt. Install the package `binaryen`")
    flags = ["-Clink-arg=--allow-undefined", "-Ctarget-feature=+simd128"]
    wasm = build(WEB_TARGET, "mindcade.wasm", *flags, budget=WASM_BUDGET)
    folder = new_folder("web", WEB_TARGET)
    crates = {
        crate["name"]: Path(crate["manifest_path"]) for crate in metadata(WEB_TARGET)["packages"]
    }
    loader = crates["miniquad"].parent / "js" / "gl.js"
    for file in (wasm, loader, ROOT / "assets/fonts/Oxanium-Bold.ttf", *(ROOT / "web").iterdir()):
        shutil.copyfile(file, folder / file.name)
    for size in (192, 512):
        shutil.copyfile(ICONS / f"{size}.png", folder / f"icon-{size}.png")
    fill(folder / "index.html", WASM_BYTES=str(wasm.stat().st_size))
    for name in ("mindcade.wasm", "gl.js", "bridge.js", "page.js"):
        name_by_content(folder / name, folder / "index.html")
    needed = sorted(f for f in folder.iterdir() if f.suffix != ".txt" and f.name != "offline.js")
    version = hashlib.sha256(b"".join(file.read_bytes() for file in needed)).hexdigest()[:16]
    fill(folder / "offline.js", VERSION=version, FILES=" ".join(file.name for file in needed))
    return folder


def linux() -> Path:
    script("setup", "play")
    binary = build(host_target(), "mindcade", budget=LINUX_BUDGET)
    wanted = [int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", binary.read_bytes())]
    if wanted:
        print(f"dist: it needs glibc 2.{max(wanted)} or later")
    folder = desktop_folder("linux", host_target())
    shutil.copy(binary, folder)
    return folder


def windows() -> Path:
    if HOST == "windows":
        # With the C runtime linked in, the one file needs no installer.
        target, flags = host_target(), ["-Ctarget-feature=+crt-static"]
    else:
        script("setup", "windows")
        target, flags = "x86_64-pc-windows-gnu", []
    binary = build(target, "mindcade.exe", *flags)
    folder = desktop_folder("windows", target)
    shutil.copy(binary, folder)
    return folder


def macos() -> Path:
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
    binaries = [str(build(f"{cpu}-apple-darwin", "mindcade")) for cpu in ("aarch64", "x86_64")]
    folder = desktop_folder("macos", "aarch64-apple-darwin")
    contents = folder / "Mindcade.app" / "Contents"
    for part in ("MacOS", "Resources"):
        (contents / part).mkdir(parents=True)
    output("lipo", "-create", *binaries, "-output", str(contents / "MacOS" / "mindcade"))
    icon = str(contents / "Resources" / "mindcade.icns")
    output("sips", "-s", "format", "icns", str(ICONS / "512.png"), "--out", icon)
    facts = {
        "CFBundleName": "Mindcade",
        "CFBundleIdentifier": "app.mindcade",
        "CFBundleExecutable": "mindcade",
        "CFBundleIconFile": "mindcade",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version(),
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    output("codesign", "--force", "--sign", "-", str(contents.parent))
    return folder


def version() -> str:
    return output("cargo", "pkgid").replace("#", "@").rsplit("@", 1)[1]


def archive(folder: Path) -> None:
    name = f"mindcade-{version()}-{folder.name}"
    # A tar file keeps the mark that a program is executable.
    kind = "gztar" if folder.name in ("linux", "macos") else "zip"
    inside = folder.rename(DIST / name)
    try:
        print("dist: wrote", Path(shutil.make_archive(str(inside), kind, DIST, name)).name)
    finally:
        inside.rename(folder)


def main(names: list[str]) -> None:
    builders = {"web": web, "linux": linux, "windows": windows, "macos": macos}
    possible = list(dict.fromkeys(["web", HOST, *(["windows"] if HOST == "linux" else [])]))
    for name in names:
        if name not in possible:
            known = f"`{name}` must be built on its own system" if name in builders else ""
            print(
                f"dist: {known or 'usage: scripts/dist [web|linux|windows|macos]...'}",
                file=sys.stderr,
            )
            sys.exit(2)
    try:
        for name in names or possible:
            archive(builders[name]())
    except subprocess.CalledProcessError as error:
        sys.exit(f"dist: `{' '.join(error.cmd)}` failed")


if __name__ == "__main__":
    main(sys.argv[1:])
