//! A way into a round, and its form as a link: `scene=agar&level=classic&seed=7&xray=1&KEY=VALUE`.

use super::cabinet::{KIOSK_KEYS, Kiosk};
use super::workshop::Opening;
use crate::common::error::{BadInput, find, nearest, quoted};
use crate::launch::{LAST_TICK, Launch, Moment, Replay, packing};
use crate::scenes;

const KEYS: [&str; 9] =
    ["scene", "level", "seed", "xray", "watch", "tick", "bot", "brain", "workshop"];
/// Sites add keys like these to the links that people post, so they are not worth a remark.
const TRACKERS: [&str; 9] =
    ["utm_", "fbclid", "gclid", "msclkid", "mc_", "ref", "igshid", "igsh", "si"];

type Pair = (String, String);

#[derive(Clone)]
pub struct Link {
    pub launch: Launch,
    pub seed: Option<u64>,
    pub watch: bool,
    pub xray: bool,
    /// With a tick, the round is the bots' own, and opens there.
    pub moment: Moment,
}

/// Where the arcade opens.
pub enum Start {
    Menu,
    Round(Box<Link>),
    Replay(Box<Replay>),
    Workshop(Box<Opening>),
    Tour,
    Kiosk(Kiosk),
}

/// What there is to say of a link, once the arcade has opened.
#[derive(Default)]
pub struct Remarks {
    pub mistake: Option<BadInput>,
    /// Keys that are nothing like any of ours, which some site has probably added.
    pub ignored: Vec<String>,
}

impl Remarks {
    fn note(&mut self, cause: String) {
        self.mistake.get_or_insert(BadInput::new("link", cause));
    }

    /// Takes out each key that is neither one of `known` nor a slip for one.
    fn sift(&mut self, pairs: &mut Vec<Pair>, known: &[&str]) {
        let strangers = pairs.extract_if(.., |(key, _)| nearest(key.trim(), known).is_none());
        self.ignored.extend(strangers.map(|(key, _)| quoted(&key)));
    }
}

impl Start {
    /// A link with a mistake in it opens the menu, unless it is for a kiosk, which must stay one.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has a link"))]
    pub fn parse(query: &str) -> (Self, Remarks) {
        let mut pairs: Vec<Pair> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        pairs.retain(|(key, _)| {
            !TRACKERS.iter().any(|t| key == t || (t.ends_with('_') && key.starts_with(t)))
        });
        let mut remarks = Remarks::default();
        let start = if is_for_a_kiosk(&mut pairs, &mut remarks) {
            Self::Kiosk(kiosk(pairs, &mut remarks))
        } else {
            Self::from_pairs(pairs, &mut remarks).unwrap_or_else(|cause| {
                remarks.note(cause);
                Self::Menu
            })
        };
        (start, remarks)
    }

    fn from_pairs(mut pairs: Vec<Pair>, remarks: &mut Remarks) -> Result<Self, String> {
        let mut is_tour = false;
        for (key, value) in pairs.extract_if(.., |(key, _)| key.eq_ignore_ascii_case("tour")) {
            is_tour = switch(&key, &value)?;
        }
        let mut is_workshop = false;
        for (key, value) in pairs.extract_if(.., |(key, _)| key.eq_ignore_ascii_case("workshop")) {
            is_workshop = switch(&key, &value)?;
        }
        if is_workshop && !pairs.iter().any(|(key, _)| key.eq_ignore_ascii_case("scene")) {
            pairs.push(("scene".into(), scenes::ALL[0].name.into()));
        }
        let scene = pairs.iter().rfind(|(key, _)| key.eq_ignore_ascii_case("scene"));
        let Some((_, name)) = scene else {
            remarks.sift(&mut pairs, &[&KEYS[..], &["tour"]].concat());
            return match pairs.first() {
                Some((key, _)) => {
                    find("key", key, KEYS.into_iter().chain(["tour"]))?;
                    Err("it must name a scene, as in `?scene=agar`".into())
                }
                None => Ok(if is_tour { Self::Tour } else { Self::Menu }),
            };
        };
        if is_tour {
            return Err("it opens the tour or a scene, and not both".into());
        }
        let scene = scenes::by_name(name)?;
        let mut launch = Launch::new(scene);
        // Brains come first, since the other keys may set their parameters.
        for (_, letters) in pairs.extract_if(.., |(key, _)| key.eq_ignore_ascii_case("brain")) {
            let origin = format!("its brain {}", launch.guests().count() + 1);
            let brain = scene.brain_from(&origin, &packing::unpack(&letters)?);
            brain.and_then(|brain| launch.add_guest(brain)).map_err(|error| error.to_string())?;
        }
        let link = Link::from_pairs(launch, pairs, remarks)?;
        if !is_workshop {
            return Ok(Self::Round(link.into()));
        }
        if scene.kit.is_none() {
            return Err(format!("the Workshop builds no bots for `{}`", scene.name));
        }
        Ok(Self::Workshop(Opening { scene, brain: link.launch.guests().next().cloned() }.into()))
    }
}

/// Takes out the key that asks for a kiosk. A slip in it still asks for one, and so do a kiosk's
/// settings with no scene.
fn is_for_a_kiosk(pairs: &mut Vec<Pair>, remarks: &mut Remarks) -> bool {
    let mut is_asked = None;
    for (key, value) in pairs.extract_if(.., |(key, _)| nearest(key, &["kiosk"]).is_some()) {
        let is_on = find("key", &key, ["kiosk"].into_iter()).and_then(|_| switch(&key, &value));
        is_asked = Some(is_on.map_err(|cause| remarks.note(cause)).unwrap_or(true));
    }
    let has = |name: &str| pairs.iter().any(|(key, _)| key.eq_ignore_ascii_case(name));
    if is_asked.is_none() && !has("scene") && has("idle_seconds") {
        remarks.note("a kiosk's link starts with `?kiosk=1`".into());
        return true;
    }
    is_asked.unwrap_or(false)
}

/// With all the settings that are right.
fn kiosk(mut pairs: Vec<Pair>, remarks: &mut Remarks) -> Kiosk {
    remarks.sift(&mut pairs, &KIOSK_KEYS);
    let mut kiosk = Kiosk::default();
    for (key, value) in pairs {
        kiosk.set(&key, &value).unwrap_or_else(|cause| remarks.note(cause));
    }
    kiosk
}

pub(super) fn switch(key: &str, value: &str) -> Result<bool, String> {
    match &*value.to_lowercase() {
        "1" | "true" | "" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(format!("{} must be 1 or 0, not {}", quoted(key), quoted(value))),
    }
}

impl Link {
    fn from_pairs(
        launch: Launch,
        mut pairs: Vec<Pair>,
        remarks: &mut Remarks,
    ) -> Result<Self, String> {
        let settings = launch.all_settings();
        let names = settings.iter().map(|setting| setting.name.as_str());
        let known: Vec<&str> = KEYS.into_iter().chain(names).collect();
        remarks.sift(&mut pairs, &known);
        let mut link =
            Self { launch, seed: None, watch: false, xray: false, moment: Moment::default() };
        for (key, value) in &pairs {
            let refuse =
                |wanted| format!("{} must be {wanted}, not {}", quoted(key), quoted(value));

            match KEYS.get(find("key", key, known.iter().copied())?).copied() {
                Some("level") => link.launch.choose_shipped_level(value)?,
                Some("seed") => {
                    link.seed = Some(value.parse().map_err(|_| refuse("a whole number from 0"))?)
                }
                Some("xray") => link.xray = switch(key, value)?,
                Some("watch") => link.watch = switch(key, value)?,
                Some("tick") => {
                    let tick = value.parse().ok().filter(|&tick| tick <= LAST_TICK);
                    link.moment.tick =
                        Some(tick.ok_or_else(|| refuse("a whole number from 0, within a day"))?);
                }
                Some("bot") => link.moment.bot = Some(value.clone()),
                Some(_) => {}
                None => link.launch.set(key, value)?,
            }
        }
        link.launch.check().map(|()| link)
    }

    /// A level file cannot travel in a link, but its parameters can, and so can a small brain.
    pub fn query(&self) -> String {
        let mut launch = Launch::new(self.launch.scene);
        let own = &self.launch.level;
        let mut levels = launch.scene.levels().into_iter();
        let nearest = levels
            .find(|level| if own.shipped { level.id == own.id } else { level.mode == own.mode });
        launch.level = nearest.unwrap_or(launch.level);
        for (i, (_, value)) in self.launch.params().iter().enumerate() {
            launch.tune(i, value);
        }
        let mut brains = Vec::new();
        for brain in self.launch.brain_files() {
            if let Some(letters) = packing::pack(&brain.text)
                && launch.add_guest(brain.clone()).is_ok()
            {
                brains.push(format!("brain={letters}"));
            }
        }
        for setting in self.launch.settings() {
            // This fails for a brain that is too large, which is left out anyway.
            _ = setting.split_once('=').map(|(name, value)| launch.set(name, value));
        }
        let mut parts =
            vec![format!("scene={}", launch.scene.name), format!("level={}", launch.level.id)];
        parts.extend(self.seed.map(|seed| format!("seed={seed}")));
        parts.extend(self.watch.then(|| "watch=1".into()));
        parts.extend(self.xray.then(|| "xray=1".into()));
        let encoded =
            |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
        parts.extend(self.moment.tick.map(|tick| format!("tick={tick}")));
        parts.extend(self.moment.bot.iter().map(|bot| format!("bot={}", encoded(bot))));
        for setting in launch.settings() {
            // A brain's name may hold anything.
            parts.extend(
                setting.rsplit_once('=').map(|(name, value)| format!("{}={value}", encoded(name))),
            );
        }
        parts.extend(brains);
        parts.join("&")
    }

    /// The parts of the set-up that its query cannot hold.
    pub fn left_out_of_query(&self) -> Vec<&'static str> {
        let mut parts = self.launch.left_out();
        if !self.launch.level.shipped {
            parts.push("your level file");
        }
        if self.launch.guests().any(|brain| packing::pack(&brain.text).is_none()) {
            parts.push("brains that are too large for a link");
        }
        parts
    }

    pub fn command_line(&self) -> String {
        let mut flags: Vec<String> =
            self.seed.iter().map(|seed| format!("--seed {seed}")).collect();
        flags.extend(self.watch.then(|| "--watch".into()));
        flags.extend(self.xray.then(|| "--xray".into()));
        flags.extend(self.moment.tick.map(|tick| format!("--tick {tick}")));
        flags.extend(
            self.moment.bot.iter().map(|bot| format!("--bot {}", crate::launch::shell_word(bot))),
        );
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
        let (Start::Round(link), remarks) = Start::parse(&posted) else { panic!() };
        assert!(remarks.mistake.is_none() && remarks.ignored.is_empty());
        assert_eq!(link.query(), query);
        assert!(
            link.command_line()
                .starts_with("mindcade play agar --seed 7 --xray --level classic --set")
        );
        assert!(matches!(Start::parse("ref=news&kiosk=0").0, Start::Menu));
        let pilots = "scene=dogfight&level=battle&blue.fire_range=100";
        assert!(matches!(Start::parse(pilots).0, Start::Round(link) if link.query() == pilots));
    }

    #[test]
    fn a_key_that_a_site_has_added_spoils_no_link() {
        for added in ["igshid=abc", "feature=share", "s=20&t=x", "_hsenc=p2", "trk"] {
            let parse = |query: &str| {
                let (start, remarks) = Start::parse(&format!("{query}&{added}"));
                assert!(remarks.mistake.is_none(), "{query}&{added}");
                start
            };
            assert!(matches!(parse(""), Start::Menu) && matches!(parse("tour=1"), Start::Tour));
            assert!(matches!(parse("scene=maze&seed=7"), Start::Round(it) if it.seed == Some(7)));
            assert!(
                matches!(parse("kiosk=1&scenes=maze"), Start::Kiosk(it) if it.scenes.len() == 1)
            );
        }
        assert_eq!(Start::parse("scene=agar&monsters=3").1.ignored, ["`monsters`"]);
    }

    #[test]
    fn a_kiosk_with_a_mistake_in_its_link_is_still_a_kiosk_with_the_rest_of_its_settings() {
        for (query, cause) in [
            ("kiosk=1&scenes=maze,agr,heist", "did you mean `agar`?"),
            ("kiosk=1&scenes=maze,heist&round_seconds=1", "must be from 10 to 3600"),
            ("kiosk=1&scenes=maze,heist&baner=Hello", "did you mean `banner`?"),
            ("kiosk=yes&scenes=maze,heist", "must be 1 or 0"),
            ("kisok=1&scenes=maze,heist", "did you mean `kiosk`?"),
            ("scenes=maze,heist", "starts with `?kiosk=1`"),
        ] {
            let (start, remarks) = Start::parse(&format!("{query}&idle_seconds=20"));
            let Start::Kiosk(kiosk) = start else { panic!("{query}") };
            assert_eq!((kiosk.scenes.len(), kiosk.idle_seconds), (2, 20.0), "{query}");
            assert!(remarks.mistake.unwrap().to_string().contains(cause), "{query}");
        }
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
            let error = Start::parse(query).1.mistake.unwrap().to_string();
            assert!(error.starts_with("link: ") && error.contains(cause), "{error}");
        }
    }
}
