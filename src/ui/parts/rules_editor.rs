//! A player's change of rules: checked, confirmed if a game would be lost, and remembered.

use leptos::prelude::*;

use super::dialog::Confirm;
use crate::engine::{Rules, RulesBuilder, Speed};
use crate::i18n::{Cause, Notice};
use crate::session::{Command, Session};
use crate::ui::SnakeContext;

#[derive(Clone, Copy)]
pub(super) struct RulesEditor {
    pub cx: SnakeContext,
    /// Hears of every change: what was wrong with it, or `None`.
    pub on_verdict: Callback<Option<Notice>>,
    waiting: StoredValue<Rules>,
    asking: RwSignal<bool>,
}

impl RulesEditor {
    pub(super) fn new(cx: SnakeContext, on_verdict: Callback<Option<Notice>>) -> Self {
        Self { cx, on_verdict, waiting: StoredValue::new(Rules::default()), asking: RwSignal::new(false) }
    }

    pub(super) fn change(self, change: &dyn Fn(RulesBuilder) -> RulesBuilder) {
        let current = self.cx.game.now().rules;
        let built = change(current.to_builder()).build();
        self.on_verdict.run(built.err().map(|error| Cause::Rules(error).into()));
        match built {
            Ok(rules) if rules != current && self.cx.game.peek(Session::is_in_progress) == Some(true) => {
                self.waiting.set_value(rules);
                self.asking.set(true);
            }
            Ok(rules) if rules != current => self.apply(rules),
            _ => {}
        }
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
        self.cx.choose(&|settings| settings.rules = Some(rules));
    }
}

#[component]
pub(super) fn ConfirmNewRules(editor: RulesEditor) -> impl IntoView {
    let cx = editor.cx;
    view! {
        <Confirm
            cx
            open=editor.asking
            title=cx.word(|words| words.end_this_game)
            detail=cx.word(|words| words.new_rules_need_new_game)
            no=cx.word(|words| words.keep_this_game)
            yes=cx.word(|words| words.new_game)
            on_yes=move || editor.apply(editor.waiting.get_value())
        />
    }
}
