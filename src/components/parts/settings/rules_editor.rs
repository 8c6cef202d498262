//! A player's change of rules: checked, confirmed if a game would be lost, and remembered.

use leptos::prelude::*;

use crate::components::widgets::Confirm;
use crate::engine::{Rules, RulesBuilder, Speed};
use crate::notice::{Cause, Notice};
use crate::session::{Command, Session};
use crate::state::{Notices, SavedData, SnakeContext, SnakeController};

#[derive(Clone, Copy)]
pub(crate) struct RulesEditor {
    game: SnakeController,
    saved: Option<SavedData>,
    refusals: Notices,
    /// The rules that the player is being asked about.
    pending: StoredValue<Rules>,
    is_asking: RwSignal<bool>,
}

impl RulesEditor {
    /// An editor of the game in context, which says in `refusals` why it will not take a value.
    pub(crate) fn new(refusals: Notices) -> Self {
        let SnakeContext { game, saved, .. } = expect_context();
        Self { game, saved, refusals, pending: StoredValue::new(Rules::default()), is_asking: RwSignal::new(false) }
    }

    /// The rules in force. It is reactive.
    pub(super) fn rules(self) -> Rules {
        self.game.rules().get()
    }

    /// The rules in force, ready for a change to [`propose`](Self::propose).
    pub(super) fn draft(self) -> RulesBuilder {
        self.rules().to_builder()
    }

    pub(super) fn propose(self, draft: RulesBuilder) {
        let rules = match draft.build() {
            Ok(rules) => rules,
            Err(error) => return self.refuse(Cause::Rules(error).into()),
        };
        self.forget_refusals();
        if rules == self.rules() {
            return;
        }
        if self.game.with_session_untracked(Session::is_in_progress) == Some(true) {
            self.pending.set_value(rules);
            self.is_asking.set(true);
        } else {
            self.apply(rules);
        }
    }

    /// The one rule that may change in mid-game.
    pub(super) fn set_speed(self, speed: Speed) {
        self.game.dispatch(Command::SetSpeed(speed));
        self.apply(self.rules().with_speed(speed));
    }

    /// Says why, in place of any earlier refusal.
    pub(super) fn refuse(self, reason: Notice) {
        self.forget_refusals();
        self.refusals.add(reason);
    }

    fn forget_refusals(self) {
        self.refusals.retain(|notice| !notice.is_a_refusal());
    }

    fn apply(self, rules: Rules) {
        if self.rules() != rules {
            self.game.amend_setup(Some(rules), None);
        }
        // The setup may have had these rules already, while an ended or restored game had others.
        if self.rules() != rules {
            self.game.new_game();
        }
        if let Some(saved) = self.saved {
            saved.remember_rules(rules);
        }
    }
}

/// The dialog that asks before a change of rules ends a game.
#[component]
pub(crate) fn ConfirmNewRules(editor: RulesEditor) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! {
        <Confirm
            open=editor.is_asking
            title=move || context.strings().end_this_game
            detail=move || context.strings().new_rules_need_new_game
            no=move || context.strings().keep_this_game
            yes=move || context.strings().new_game
            on_yes=move || editor.apply(editor.pending.get_value())
        />
    }
}
