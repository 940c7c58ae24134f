//! A way into a round, and its form as a link: `scene=agar&level=classic&seed=7&xray=1&KEY=VALUE`.

use super::Kiosk;
use crate::scenes::{self, Launch};
use crate::sim::error::{BadInput, find, quoted};

const KEYS: [&str; 5] = ["scene", "level", "seed", "xray", "watch"];
/// Sites add keys like these to the links that people post.
const TRACKERS: [&str; 6] = ["utm_", "fbclid", "gclid", "msclkid", "mc_", "ref"];

#[derive(Clone)]
pub struct Link {
    pub launch: Launch,
    pub seed: Option<u64>,
    pub watch: bool,
    pub xray: bool,
}

/// Where the arcade opens.
pub enum Start {
    Menu,
    Round(Box<Link>),
    Tour,
    Kiosk(Kiosk),
}

impl Start {
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has a link"))]
    pub fn parse(query: &str) -> Result<Self, BadInput> {
        let mut pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        pairs.retain(|(key, _)| {
            !TRACKERS.iter().any(|t| key == t || (t.ends_with('_') && key.starts_with(t)))
        });
        Self::from_pairs(pairs).map_err(|cause| BadInput::new("link", cause))
    }

    fn from_pairs(mut pairs: Vec<(String, String)>) -> Result<Self, String> {
        let mut is_on = |name: &str| {
            let mut given = pairs.extract_if(.., |pair| pair.0.eq_ignore_ascii_case(name));
            given.try_fold(false, |_, (key, value)| switch(&key, &value))
        };
        Ok(match (is_on("kiosk")?, is_on("tour")?) {
            (true, _) => {
                let mut kiosk = Kiosk::default();
                pairs.iter().try_for_each(|(key, value)| kiosk.set(key, value))?;
                Self::Kiosk(kiosk)
            }
            (_, true) if pairs.is_empty() => Self::Tour,
            _ if pairs.is_empty() => Self::Menu,
            _ => Self::Round(Link::from_pairs(&pairs)?.into()),
        })
    }
}

fn switch(key: &str, value: &str) -> Result<bool, String> {
    match &*value.to_lowercase() {
        "1" | "true" | "" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(format!("{} must be 1 or 0, not {}", quoted(key), quoted(value))),
    }
}

impl Link {
    fn from_pairs(pairs: &[(String, String)]) -> Result<Self, String> {
        let scene = pairs.iter().rfind(|pair| pair.0.eq_ignore_ascii_case("scene"));
        let scene = scenes::by_name(&scene.ok_or("it must name a scene, as in `?scene=agar`")?.1)?;
        let mut link = Self { launch: Launch::new(scene), seed: None, watch: false, xray: false };
        for (key, value) in pairs {
            let known = KEYS.into_iter().chain(scene.params.iter().map(|param| param.name));
            let refuse =
                |wanted| format!("{} must be {wanted}, not {}", quoted(key), quoted(value));

            match KEYS.get(find("key", key, known)?).copied() {
                Some("level") => link.launch.choose_shipped_level(value)?,
                Some("seed") => {
                    link.seed = Some(value.parse().map_err(|_| refuse("a whole number from 0"))?)
                }
                Some("xray") => link.xray = switch(key, value)?,
                Some("watch") => link.watch = switch(key, value)?,
                Some(_) => {}
                None => link.launch.set(key, value)?,
            }
        }
        link.launch.check().map(|()| link)
    }

    /// Brain files and edits to trees cannot travel in a link. A level file goes as its parameters.
    pub fn query(&self) -> String {
        let mut launch = Launch::new(self.launch.scene);
        let own = &self.launch.level;
        let mut levels = launch.scene.levels().into_iter();
        let nearest = levels
            .find(|level| if own.shipped { level.id == own.id } else { level.mode == own.mode });
        launch.level = nearest.unwrap_or(launch.level);
        self.launch.params().iter().enumerate().for_each(|(i, (_, value))| launch.tune(i, value));
        let mut parts =
            vec![format!("scene={}", launch.scene.name), format!("level={}", launch.level.id)];
        parts.extend(self.seed.map(|seed| format!("seed={seed}")));
        parts.extend(self.watch.then(|| "watch=1".into()));
        parts.extend(self.xray.then(|| "xray=1".into()));
        parts.extend(launch.settings());
        parts.join("&")
    }

    pub fn command_line(&self) -> String {
        let mut flags: Vec<String> =
            self.seed.iter().map(|seed| format!("--seed {seed}")).collect();
        flags.extend(self.watch.then(|| "--watch".into()));
        flags.extend(self.xray.then(|| "--xray".into()));
        self.launch.command_line("play", &flags.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_as_it_went_in_and_trackers_are_ignored() {
        let query =
            "scene=agar&level=classic&seed=7&xray=1&difficulty=hard&influence.threshold=-0.25";
        let posted = format!("utm_source=x&{}&fbclid=y", query.replace("=-", "=%2D"));
        let Ok(Start::Round(link)) = Start::parse(&posted) else { panic!() };
        assert_eq!(link.query(), query);
        assert!(
            link.command_line()
                .starts_with("mindcade play agar --seed 7 --xray --level classic --set")
        );
        assert!(matches!(Start::parse("ref=news&kiosk=0"), Ok(Start::Menu)));
        assert!(
            matches!(Start::parse("kiosk=1&scenes=maze,agar"), Ok(Start::Kiosk(it)) if it.scenes.len() == 2)
        );
    }

    #[test]
    fn each_mistake_is_named() {
        for (query, cause) in [
            ("seed=1", "it must name a scene"),
            ("scene=agr", "did you mean `agar`?"),
            ("scene=agar&level=../x.toml", "unknown level `../x.toml`"),
            ("scene=agar&sede=1", "unknown key `sede`; did you mean `seed`?"),
            ("scene=agar&seed=-1", "`seed` must be a whole number from 0, not `-1`"),
            ("scene=agar&xray=maybe", "`xray` must be 1 or 0"),
            ("scene=agar&drifters=%FF%00", "`drifters` must be a number"),
        ] {
            let error = Start::parse(query).err().unwrap().to_string();
            assert!(error.starts_with("link: ") && error.contains(cause), "{error}");
        }
    }
}
