//! The presets, the options that change them, and how [`Rules`] are built from the two.

use serde::{Deserialize, Serialize};

use super::rules::RuleSpec;
use super::{BadRules, Firing, Hits, Rules, deal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    #[default]
    Classic,
    Salvo,
    Quick,
    Russian,
    German,
}

impl Preset {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Salvo, Self::Quick, Self::Russian, Self::German];

    /// Whether these are the preset's own lengths, in any order.
    pub fn has_fleet(self, lengths: &[u8]) -> bool {
        let mut lengths = lengths.to_vec();
        lengths.sort_unstable_by(|one, other| other.cmp(one));
        lengths == self.spec().fleet
    }

    fn spec(self) -> RuleSpec {
        let (size, fleet, firing) = match self {
            Self::Classic => (10, vec![5, 4, 3, 3, 2], Firing::Single),
            Self::Salvo => (10, vec![5, 4, 3, 3, 2], Firing::Salvo),
            Self::Quick => (7, vec![4, 3, 2], Firing::Single),
            Self::Russian => (10, vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Firing::Again),
            Self::German => (10, vec![5, 4, 4, 3, 3, 3, 2, 2, 2, 2], Firing::Again),
        };
        let (hits, touching) = match self {
            Self::Classic | Self::Salvo | Self::Quick => (Hits::Named, true),
            Self::Russian | Self::German => (Hits::Plain, false),
        };
        RuleSpec { size, fleet, hits, touching, firing }
    }
}

/// A preset, and what a challenger changes about it.
#[derive(Clone, Debug, Default)]
pub struct RuleOptions {
    pub preset: Preset,
    pub size: Option<u8>,
    pub fleet: Option<Vec<u8>>,
    pub hits: Option<Hits>,
    pub touching: Option<bool>,
    pub extra_shot: Option<bool>,
}

impl Rules {
    pub fn new(options: &RuleOptions) -> Result<Self, BadRules> {
        let preset = options.preset.spec();
        let rules = Self::try_from(RuleSpec {
            size: options.size.unwrap_or(preset.size),
            fleet: options.fleet.clone().unwrap_or(preset.fleet),
            hits: options.hits.unwrap_or(preset.hits),
            touching: options.touching.unwrap_or(preset.touching),
            firing: match (preset.firing, options.extra_shot) {
                (Firing::Salvo, Some(true)) => return Err(BadRules::SalvoWithExtraShot),
                (firing @ Firing::Salvo, _) | (firing, None) => firing,
                (_, Some(true)) => Firing::Again,
                (_, Some(false)) => Firing::Single,
            },
        })?;
        if deal::is_possible(&rules) { Ok(rules) } else { Err(BadRules::TooTight) }
    }

    /// The preset that equals these rules, if any.
    pub fn preset(&self) -> Option<Preset> {
        let spec = RuleSpec::from(self.clone());
        Preset::ALL.into_iter().find(|preset| preset.spec() == spec)
    }
}
