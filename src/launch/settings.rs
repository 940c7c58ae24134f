//! Parameters: setting them by name, for the round or for one brain, and what they then come to.

use super::Launch;
use crate::common::error::{find, quoted};
use crate::common::params::{Kind, Param, ParamValues};
use crate::mind::brain::OwnParam;
use crate::sim::script::{Change, Timed};

/// Something that `--set`, `--sweep` or a link can name.
#[derive(Clone, Debug)]
pub struct Setting {
    /// `tree.hunt_radius`, or for one brain, `glutton.hunt_radius`.
    pub name: String,
    pub param: &'static Param,
    /// The parameter's index among the scene's.
    index: usize,
    /// The name of the one brain that it is for, unless it is for the whole round.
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
            for OwnParam { index, short_name } in brain.logic.own_params(params) {
                let name = format!("{}.{short_name}", brain.name);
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
        let setters =
            self.brains.iter().filter(|brain| brain.sets(index) || is_overridden(brain.name));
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

    /// Changes a parameter as a slider does, until [`untuned`](Self::untuned) drops the change.
    pub fn tune(&mut self, index: usize, value: f64) {
        self.tuning.insert(index, value);
    }

    /// Makes a script's changes, and says whether there were any.
    pub fn follow(&mut self, changes: &[Timed<Change>]) -> bool {
        for change in changes {
            match change.what {
                Change::Set { index, value } => self.tune(index, value),
                Change::Wipe => self.resets += 1,
            }
        }
        !changes.is_empty()
    }

    /// The level's parameters, with a kiosk's length of round.
    pub fn usual_params(&self) -> ParamValues {
        let mut params = self.level.params.clone();
        if let Some((index, seconds)) = self.kiosk_length() {
            params.put(index, seconds);
        }
        params
    }

    /// The parameters that a round is played with: the usual ones, then overrides, then tuning.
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
        let usual = self.usual_params();
        let has_tuned_param = self.params().iter().enumerate().any(|(index, (param, value))| {
            let counts = !param.is_view_only && !matches!(param.kind, Kind::Choice(_));
            counts && value != usual.get(index)
        });
        has_tuned_param || self.has_edits() || !self.brain_overrides.is_empty()
    }

    /// Each setting that differs from the level's, as `KEY=VALUE`.
    pub fn settings(&self) -> Vec<String> {
        self.settings_of(|_| true)
    }

    /// The same, for only some parameters.
    pub fn settings_of(&self, is_wanted: impl Fn(&Param) -> bool) -> Vec<String> {
        let params = self.params();
        let mut settings = Vec::new();
        for Setting { name, param, index, brain } in self.all_settings() {
            let changed_value = match brain {
                Some(brain) => self.brain_overrides.get(&(brain, index)).copied(),
                None => {
                    let value = params.get(index);
                    (value != self.level.params.get(index)).then_some(value)
                }
            };
            if let Some(value) = changed_value
                && is_wanted(param)
            {
                settings.push(format!("{name}={}", param.show(value)));
            }
        }
        settings
    }
}
