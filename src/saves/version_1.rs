//! Reads what version 1 stored. Nothing is converted ahead of time: a value is read where it lies,
//! and one write replaces it when it next changes, so there is no migration to interrupt.

use serde::Deserialize;

use super::settings::Settings;
use super::{Played, Saves, Scores, Unfinished};
use crate::format::{CoreRules, FormatError, Kind, checksum, from_bytes, from_code, to_bytes};
use crate::i18n::Language;
use crate::preferences::{Preferences, Theme};
use crate::replay::decode;

/// Version 1 kept its games' order but no times, so they count down from this.
pub(super) const LATEST_TIME: u64 = 1000;
const VISITS: Kind = Kind::new(b'V', 1);

#[derive(Deserialize)]
struct WireSettings {
    rules: Option<CoreRules>,
    theme: Option<u8>,
    language: Option<u8>,
    switches: [Option<bool>; 5],
    colours: [Option<u32>; 3],
}

#[derive(Deserialize)]
struct WirePlayed {
    rules: CoreRules,
    score: u32,
    assisted: bool,
    seconds: u64,
    replay: u32,
}

pub(super) fn settings(body: &[u8]) -> Result<Settings, FormatError> {
    let WireSettings { rules, theme, language, switches, colours } = from_bytes(body)?;
    let [smooth, sound, two_keys, step_mode, pad] = switches;
    let theme = theme.map(|code| from_code(&Theme::ALL, code)).transpose()?;
    let language = language.map(|code| from_code(&Language::ALL, code)).transpose()?;
    let preferences =
        Preferences { theme, language, smooth, sound, two_keys, step_mode, pad, colours, skin: None, food: None };
    Ok(Settings { rules: rules.map(|rules| rules.rules()).transpose()?, preferences })
}

/// One list, newest first, held both the recent games and the older bests.
pub(super) fn scores(body: &[u8]) -> Result<Scores, FormatError> {
    let mut recent = Vec::new();
    for WirePlayed { rules, score, assisted, seconds, replay } in from_bytes::<Vec<_>>(body)? {
        let (game, time) = (replay ^ seconds as u32, seconds.saturating_mul(1000));
        recent.push(Played {
            game,
            rules: rules.rules()?,
            score,
            assisted,
            scored_at: time,
            rules_played_at: time,
            replay,
        });
    }
    let bests = recent.iter().copied().filter(|played| !played.assisted && played.score > 0).collect();
    let mut scores = Scores::default();
    scores.merge(Scores { bests, recent });
    Ok(scores)
}

impl Saves {
    /// `game` was the player's own, and `game-N` a link's, where N is a checksum of the link.
    pub(super) fn version_1_label(&mut self, name: &str, text: &str) -> Option<Unfinished> {
        let (record, game) = decode(text).ok()?;
        let plain_name = name.trim_end_matches('~');
        let link: Option<u32> = plain_name.strip_prefix("game-").and_then(|number| number.parse().ok());
        let rules = *game.scene().rules();
        let seeded_link = checksum(&to_bytes(&(CoreRules::new(&rules.at_any_speed()), record.setup.seed)));
        // Version 1 opened the first of a name's spares that it could read.
        let rank = 3 * link.map_or(0, |link| 1 + self.place_among_visits(link)) + name.len() - plain_name.len();
        Some(Unfinished {
            name: name.into(),
            rules,
            score: game.scene().score(),
            played_at: LATEST_TIME.saturating_sub(rank as u64),
            is_own: link.is_none(),
            link_has_seed: link.map(|link| link == seeded_link),
        })
    }

    fn place_among_visits(&mut self, link: u32) -> usize {
        let read = |name| from_bytes::<Vec<u32>>(&VISITS.open(&self.get(name)?).ok()?.1).ok();
        let visits = ["visits", "visits~", "visits~~"].into_iter().find_map(read).unwrap_or_default();
        visits.iter().position(|&visit| visit == link).unwrap_or(visits.len())
    }
}
