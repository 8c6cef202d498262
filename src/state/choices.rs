//! The preferences in force, out of the player's and the host's.

use leptos::prelude::*;

use super::SavedData;
use crate::i18n::{Language, Strings};
use crate::preferences::{Preferences, Theme};

/// A choice made in this visit outranks the host's props, and those outrank a choice that was stored.
#[derive(Clone, Copy)]
pub(crate) struct Choices {
    from_host: Signal<Preferences>,
    this_visit: RwSignal<Preferences>,
    stored: RwSignal<Preferences>,
    has_reset_colours: RwSignal<bool>,
    saved: Option<SavedData>,
    pub in_force: Memo<Preferences>,
    /// A language of the host's own.
    pub host_strings: MaybeProp<&'static Strings>,
}

impl Choices {
    /// `sound` counts only until the player has chosen, in this visit or an earlier one.
    pub(crate) fn new(
        from_host: Signal<Preferences>,
        sound: MaybeProp<bool>,
        host_strings: MaybeProp<&'static Strings>,
        saved: Option<SavedData>,
    ) -> Self {
        let (this_visit, stored) = (RwSignal::new(Preferences::default()), RwSignal::new(Preferences::default()));
        let has_reset_colours = RwSignal::new(false);
        let from_host = Signal::derive(move || {
            let given = from_host.get();
            if has_reset_colours.get() { Preferences { colours: [None; 3], ..given } } else { given }
        });
        let in_force = Memo::new(move |_| {
            let defaults = Preferences { sound: sound.get(), ..Preferences::default() };
            this_visit.get().or(from_host.get()).or(stored.get()).or(defaults)
        });
        Self { from_host, this_visit, stored, has_reset_colours, saved, in_force, host_strings }
    }

    /// Makes a choice of the player's, and stores it if the game stores.
    pub(crate) fn choose(self, change: &dyn Fn(&mut Preferences)) {
        self.this_visit.try_update(change);
        self.stored.try_update(change);
        if let Some(saved) = self.saved {
            saved.with(|saves| saves.change_settings(&|settings| change(&mut settings.preferences)));
        }
    }

    pub(crate) fn load(self, stored: Preferences) {
        self.stored.set(stored);
    }

    /// Takes from `stored` whatever has not been chosen here.
    pub(crate) fn load_missing(self, stored: Preferences) {
        self.stored.update(|own| *own = own.or(stored));
    }

    /// Goes back to the theme's colours, from the player's own and from any that a link gave.
    pub(crate) fn reset_colours(self) {
        self.has_reset_colours.set(true);
        self.choose(&|own| own.colours = [None; 3]);
    }

    /// What the props ask for, less whatever the player has chosen in its place.
    pub(crate) fn given_by_host(self) -> Preferences {
        let (given, chosen) = (self.from_host.get(), self.this_visit.get());
        Preferences {
            theme: given.theme.filter(|_| chosen.theme.is_none()),
            language: given.language.filter(|_| chosen.language.is_none()),
            smooth: given.smooth.filter(|_| chosen.smooth.is_none()),
            step_mode: given.step_mode.filter(|_| chosen.step_mode.is_none()),
            colours: [0, 1, 2].map(|part| given.colours[part].filter(|_| chosen.colours[part].is_none())),
            ..given
        }
    }

    pub(crate) fn forget(self) {
        self.this_visit.set(Preferences::default());
        self.stored.set(Preferences::default());
    }

    /// The host's strings until the player picks a language, and `fallback` if nobody has said.
    pub(crate) fn strings(self, fallback: Language) -> &'static Strings {
        let built_in = self.in_force.read().language.unwrap_or(fallback).strings();
        self.host_strings.get().filter(|_| self.this_visit.read().language.is_none()).unwrap_or(built_in)
    }

    /// Whether the theme is one that the player picked, which then outranks the host's colours.
    pub(crate) fn is_own_theme(self) -> bool {
        let is_the_hosts = self.this_visit.read().theme.is_none() && self.from_host.read().theme.is_some();
        !is_the_hosts && self.in_force.read().theme.is_some_and(|theme| theme != Theme::Auto)
    }
}
