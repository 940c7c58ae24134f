//! Parameters: setting them by name, for the round or for one brain, and what they then come to.

use super::Launch;
use crate::common::error::{find, quoted};
use crate::common::params::{Kind, Param, ParamValues};
use crate::sim::script::Change;

/// Something that `--set`, `--sweep` or a link can name.
#[derive(Clone, Debug)]
pub struct Setting {
    /// `tree.hunt_radius`, or for one brain, `glutton.hunt_radius`.
    pub name: String,
    pub param: &'static Param,
    index: usize,
    brain: Option<&'static str>,
}

impl Launch {
    /// The scene's parameters, and then each brain's own.
    pub fn all_settings(&self) -> Vec<Setting> {
        let params = self.scene.params();
        let mut all = Vec::new();
        for (index, param) in params.iter().enumerate() {
            all.push(Setting { name: param.name.into(), param, index, brain: None });
        }
        for brain in &self.brains {
            for (index, short) in brain.logic.own_params(params) {
                let name = format!("{}.{short}", brain.name);
                if all.iter().all(|other| other.name != name) {
                    all.push(Setting {
                        name,
                        param: &params[index],
                        index,
                        brain: Some(brain.name),
                    });
                }
            }
        }
        all
    }

    pub fn find_setting(&self, name: &str) -> Result<Setting, String> {
        let mut all = self.all_settings();
        let place = find("parameter", name, all.iter().map(|setting| setting.name.as_str()))?;
        Ok(all.swap_remove(place))
    }

    /// Overrides a parameter, or gives the cause of the refusal.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let Setting { param, index, brain, .. } = self.find_setting(name)?;
        let value = param.parse(text)?;
        if let Some(brain) = brain {
            self.brain_overrides.insert((brain, index), value);
        } else {
            self.overrides.insert(index, value);
            self.tuning.remove(&index);
        }
        Ok(())
    }

    /// The name of each brain that has its own value of a parameter, and so ignores the round's.
    pub fn brains_that_set(&self, index: usize) -> Vec<&'static str> {
        let is_overridden = |name| self.brain_overrides.contains_key(&(name, index));
        let setters = self.brains.iter().filter(|it| it.sets(index) || is_overridden(it.name));
        setters.map(|brain| brain.name).collect()
    }

    /// A warning for each brain on which the setting called `name` has no effect.
    pub fn warnings_for(&self, name: &str) -> Vec<String> {
        let Ok(Setting { name, index, brain: None, .. }) = self.find_setting(name) else {
            return Vec::new();
        };
        let short = name.split_once('.').map_or(&*name, |(_, short)| short);
        let warning = |brain| {
            format!(
                "`{name}` does nothing to {}, which sets its own; for that brain, use {}",
                quoted(brain),
                quoted(&format!("{brain}.{short}"))
            )
        };
        self.brains_that_set(index).into_iter().map(warning).collect()
    }

    pub fn tune(&mut self, index: usize, value: f64) {
        self.tuning.insert(index, value);
    }

    /// Makes a script's changes, and says whether there were any.
    pub fn follow(&mut self, changes: &[(u32, Change)]) -> bool {
        for &(_, change) in changes {
            match change {
                Change::Set(index, value) => self.tune(index, value),
                Change::Wipe => self.resets += 1,
            }
        }
        !changes.is_empty()
    }

    /// The level's, with a kiosk's length of round.
    pub fn usual_params(&self) -> ParamValues {
        let mut params = self.level.params.clone();
        if let Some((index, seconds)) = self.kiosk_length() {
            params.put(index, seconds);
        }
        params
    }

    pub fn params(&self) -> ParamValues {
        let mut params = self.usual_params();
        for (&index, &value) in self.overrides.iter().chain(&self.tuning) {
            params.put(index, value);
        }
        if let Some((index, longest)) = self.kiosk_length() {
            // No length at all is an endless round.
            let seconds = params.get(index);
            params.put(index, if seconds == 0.0 { longest } else { seconds.min(longest) });
        }
        params
    }

    /// The index of `round_seconds`, and the kiosk's value for it.
    fn kiosk_length(&self) -> Option<(usize, f64)> {
        let index = self.scene.params().iter().position(|param| param.name == "round_seconds");
        index.zip(self.kiosk_seconds.map(f64::from))
    }

    /// Whether it plays otherwise than its level does, by more than the choices that the menu offers.
    pub fn is_tuned(&self) -> bool {
        let (params, usual) = (self.params(), self.usual_params());
        let mut changed = params.iter().zip(usual.iter()).filter(|(own, usual)| own.1 != usual.1);
        let is_tuning =
            |param: &Param| !param.is_view_only && !matches!(param.kind, Kind::Choice(_));
        self.has_edits()
            || !self.brain_overrides.is_empty()
            || changed.any(|((param, _), _)| is_tuning(param))
    }

    /// Each setting that differs from the level's, as `KEY=VALUE`.
    pub fn settings(&self) -> Vec<String> {
        self.settings_of(|_| true)
    }

    /// The same, for only some parameters.
    pub fn settings_of(&self, is_wanted: impl Fn(&Param) -> bool) -> Vec<String> {
        let params = self.params();
        let value = |setting: &Setting| match setting.brain {
            Some(brain) => self.brain_overrides.get(&(brain, setting.index)).copied(),
            None => Some(params.get(setting.index))
                .filter(|&value| value != self.level.params.get(setting.index)),
        };
        let wanted = self.all_settings().into_iter().filter(|setting| is_wanted(setting.param));
        let pair = |setting| {
            let value = value(&setting)?;
            Some(format!("{}={}", setting.name, setting.param.show(value)))
        };
        wanted.filter_map(pair).collect()
    }
}
