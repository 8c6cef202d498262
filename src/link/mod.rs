//! A link's parameters to rules, and back.

mod custom_rules;
mod date;
mod parameters;
mod write;

use crate::engine::{Field, Maze, Rules, RulesBuilder, RulesError, Setup, Summary};
use crate::i18n::Language;
use crate::notice::{Accepts, Cause, Notice};
use crate::preferences::{Colours, Theme};
use crate::replay::{self, ReplayError};
use parameters::Parameters;
pub(crate) use write::with_query;

/// What a link asks for. A bad value is left out and explained in `notices`.
///
/// ```
/// use leptos_snake::{Link, Mode, Strings};
///
/// let link = Link::read(&[("Mode", " arcade "), ("width", "2")], "");
/// assert_eq!(link.setup.unwrap().rules(), Mode::Arcade.rules());
/// assert_eq!(
///     link.notices[0].text(&Strings::ENGLISH),
///     "“width” cannot be “2”. It accepts whole numbers from 4 to 128.",
/// );
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The game to play, if the link names any rule, a seed, a day or a replay.
    pub setup: Option<Setup>,
    /// A replay to watch.
    pub replay: Option<Summary>,
    /// The score to beat: the replay's, when the link has `beat=on`.
    pub target: Option<u32>,
    /// `theme`
    pub theme: Option<Theme>,
    /// `lang`
    pub language: Option<Language>,
    /// `colours`
    pub colours: Option<Colours>,
    /// `smooth`
    pub smooth: Option<bool>,
    /// `step`
    pub step_mode: Option<bool>,
    /// `autopilot`
    pub autopilot: bool,
    /// What was wrong with the link.
    pub notices: Vec<Notice>,
}

impl Link {
    /// Reads a link's decoded parameters, and any replay in its whole `address`.
    pub fn read(pairs: &[(impl AsRef<str>, impl AsRef<str>)], address: &str) -> Self {
        Self::new(Parameters::new(pairs), replay::is_in(address).then(|| replay::verify(address)))
    }

    /// [`read`](Self::read), for a page that stays alive while it checks a long replay. After every
    /// 100,000 steps it awaits `on_progress` with the percentage done.
    pub async fn read_with_progress(
        pairs: &[(impl AsRef<str>, impl AsRef<str>)],
        address: &str,
        mut on_progress: impl AsyncFnMut(u32),
    ) -> Self {
        let mut verification = replay::is_in(address).then(|| replay::begin_verifying(address));
        while let Some(Ok(verification)) = &mut verification
            && let Some(percent) = verification.advance()
        {
            on_progress(percent).await;
        }
        Self::new(Parameters::new(pairs), verification.map(|begun| begun.and_then(replay::finish_verifying)))
    }

    fn new(mut parameters: Parameters, replay: Option<Result<Summary, ReplayError>>) -> Self {
        let mut link = Self {
            setup: read_setup(&mut parameters),
            theme: parameters.choice("theme"),
            language: parameters.choice("lang"),
            colours: parameters.parse("colours", |text| text.parse().or(Err(Accepts::Colours))),
            smooth: parameters.switch("smooth"),
            step_mode: parameters.switch("step"),
            autopilot: parameters.switch("autopilot").unwrap_or(false),
            ..Self::default()
        };
        let beat = parameters.switch("beat").unwrap_or(false);
        link.notices = parameters.notices;
        match replay {
            Some(Ok(summary)) => {
                link.setup = Some(Setup { rules: summary.rules, ..summary.record.setup().clone() });
                link.target = beat.then_some(summary.score);
                link.replay = (!beat).then_some(summary);
            }
            Some(Err(error)) => link.notices.push(Cause::Replay(error).into()),
            None => {}
        }
        link
    }
}

fn read_setup(parameters: &mut Parameters) -> Option<Setup> {
    if let Some(day) = parameters.parse("daily", |text| date::day_number(text).ok_or(Accepts::Date)) {
        return Some(Setup::daily(day));
    }
    let builder = RulesBuilder {
        mode: parameters.choice("mode").unwrap_or_default(),
        width: parameters.number(Field::Width),
        height: parameters.number(Field::Height),
        interval: parameters.number(Field::Interval),
        speed: parameters.choice("speed"),
        edges: parameters.choice("edges").unwrap_or_default(),
        maze: parameters.choice("maze").unwrap_or_default(),
        foods: parameters.number(Field::Foods),
        bonus: parameters.switch("bonus").unwrap_or(false),
        portals: parameters.switch("portals").unwrap_or(false),
        peaceful: parameters.switch("peaceful").unwrap_or(false),
    };
    let custom = parameters.raw("rules").map(|text| custom_rules::read(&text));
    let custom =
        custom.and_then(|rules| rules.map_err(|_| parameters.notices.push(Cause::UnreadableRules.into())).ok());
    let seed = parameters.parse("seed", |text| text.parse().or(Err(Accepts::Numbers(0, u64::MAX))));
    if builder.speed.is_some() && builder.mode.rules().speed().is_none() {
        parameters.notices.push(Cause::NoSpeedChoice.into());
    }
    (parameters.accepted > 0 || custom.is_some())
        .then(|| Setup { seed, ..custom.unwrap_or_else(|| fit(builder, &mut parameters.notices)).into() })
}

/// The rules, less any option that the board has no room for.
fn fit(builder: RulesBuilder, notices: &mut Vec<Notice>) -> Rules {
    builder.build().unwrap_or_else(|error| {
        notices.push(Cause::Rules(error).into());
        match error {
            RulesError::MazeTooLarge(_) => fit(builder.maze(Maze::None), notices),
            RulesError::NoRoomForPortals => fit(builder.portals(false), notices),
            _ => builder.mode.rules(),
        }
    })
}
