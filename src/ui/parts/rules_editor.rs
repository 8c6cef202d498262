//! A player's change of rules: checked, confirmed if a game would be lost, and remembered.

use leptos::prelude::*;

use super::dialog::{Question, confirm};
use crate::engine::{Rules, RulesBuilder, Speed};
use crate::i18n::{Cause, Notice};
use crate::session::{Command, Session};
use crate::ui::SnakeContext;
use crate::ui::markup::Markup;

#[derive(Clone, Copy)]
pub(super) struct RulesEditor {
    pub cx: SnakeContext,
    /// Where a refusal is shown.
    notices: RwSignal<Vec<Notice>>,
    waiting: StoredValue<Rules>,
    asking: RwSignal<bool>,
}

impl RulesEditor {
    pub(super) fn new(cx: SnakeContext, notices: RwSignal<Vec<Notice>>) -> Self {
        Self { cx, notices, waiting: StoredValue::new(Rules::default()), asking: RwSignal::new(false) }
    }

    pub(super) fn change(self, change: &dyn Fn(RulesBuilder) -> RulesBuilder) {
        let current = self.cx.game.now().rules;
        let rules = match change(current.to_builder()).build() {
            Ok(rules) => rules,
            Err(error) => return self.refuse(Cause::Rules(error).into()),
        };
        self.forget_refusals();
        if rules != current && self.cx.game.peek(Session::is_in_progress) == Some(true) {
            self.waiting.set_value(rules);
            self.asking.set(true);
        } else if rules != current {
            self.apply(rules);
        }
    }

    /// Says why, in place of any earlier refusal.
    pub(super) fn refuse(self, reason: Notice) {
        self.forget_refusals();
        self.notices.update(|notices| notices.push(reason));
    }

    fn forget_refusals(self) {
        self.notices.update(|notices| notices.retain(|notice| !notice.is_a_refusal()));
    }

    /// The dialog that asks before a change ends a game.
    pub(super) fn confirmation(self) -> Markup {
        let question = Question {
            title: |words| words.end_this_game,
            detail: |words| words.new_rules_need_new_game,
            no: |words| words.keep_this_game,
            yes: |words| words.new_game,
        };
        confirm(self.cx, self.asking, question, Callback::new(move |()| self.apply(self.waiting.get_value())))
    }

    /// The one rule that may change in mid-game.
    pub(super) fn set_speed(self, speed: Speed) {
        self.cx.game.dispatch(Command::SetSpeed(speed));
        self.apply(self.cx.game.now().rules.with_speed(speed));
    }

    fn apply(self, rules: Rules) {
        let game = self.cx.game;
        if game.now().rules != rules {
            game.amend(Some(rules), None);
        }
        // The setup may have had these rules already, while an ended or restored game had others.
        if game.now().rules != rules {
            game.new_game();
        }
        self.cx.remember(&|settings| settings.rules = Some(rules));
    }
}
