//! The controls that change the rules.

use leptos::prelude::*;

use super::fields::{Choice, Fold, Number, Switch};
use super::rules_editor::RulesEditor;
use crate::engine::{Edges, Field, Maze, Mode, Rules, RulesBuilder, Speed};
use crate::i18n::{Notice, Strings};
use crate::ui::button::Button;
use crate::ui::when::When;

type Label = fn(&'static Strings) -> &'static str;

/// The mode, and the speed where the mode has a choice.
#[component]
pub(super) fn ModeFields(editor: RulesEditor) -> impl IntoView {
    let cx = editor.cx;
    let speed_name = move |speed: Speed| {
        let name =
            Signal::derive(move || cx.strings().speed_names(cx.game.readout().rules.mode())[speed as usize].to_owned());
        (speed.name(), name)
    };
    view! {
        <Choice
            label=cx.word(|words| words.mode)
            options=cx.options(&Mode::ALL.map(Mode::name), |words| &words.modes)
            chosen=place(editor, |rules| rules.mode() as usize)
            on_pick=Callback::new(move |place: usize| {
                editor.change(&|rules| RulesBuilder { mode: Mode::ALL[place], speed: None, ..rules });
            })
        />
        <When is=cx.is(|now| now.rules.speed().is_some())>
            <Choice
                label=cx.word(|words| words.speed)
                options=Speed::ALL.map(speed_name).into()
                chosen=place(editor, |rules| rules.speed().map_or(0, |speed| speed as usize))
                on_pick=Callback::new(move |place: usize| editor.set_speed(Speed::ALL[place]))
            />
        </When>
    }
    .into_any()
}

#[component]
pub(super) fn RuleFolds(editor: RulesEditor) -> impl IntoView {
    let cx = editor.cx;
    let edges = |rules: RulesBuilder, wrap| rules.edges(if wrap { Edges::Wrap } else { Edges::Solid });
    view! {
        <Fold title=cx.word(|words| words.board_and_speed)>
            {number(editor, |words| words.width, Field::Width, |rules| rules.board().width().into(), RulesBuilder::width)}
            {number(editor, |words| words.height, Field::Height, |rules| rules.board().height().into(), RulesBuilder::height)}
            {number(editor, |words| words.interval, Field::Interval, Rules::interval, RulesBuilder::interval)}
        </Fold>
        <Fold title=cx.word(|words| words.more_rules)>
            <Choice
                label=cx.word(|words| words.maze)
                options=cx.options(&Maze::ALL.map(Maze::name), |words| &words.mazes)
                chosen=place(editor, |rules| rules.maze() as usize)
                on_pick=Callback::new(move |place: usize| editor.change(&|rules| rules.maze(Maze::ALL[place])))
            />
            {number(editor, |words| words.foods, Field::Foods, Rules::foods, RulesBuilder::foods)}
            {switch(editor, |words| words.wrap, |rules| rules.board().edges() == Edges::Wrap, edges)}
            {switch(editor, |words| words.bonus, Rules::has_bonus, RulesBuilder::bonus)}
            {switch(editor, |words| words.portals, |rules| rules.board().portals().is_some(), RulesBuilder::portals)}
            {switch(editor, |words| words.peaceful, Rules::is_peaceful, RulesBuilder::peaceful)}
            <Button label=cx.word(|words| words.reset_rules) on_press=move || editor.change(&|rules| rules.mode.builder())/>
        </Fold>
    }
    .into_any()
}

fn place(editor: RulesEditor, of: fn(&Rules) -> usize) -> Signal<usize> {
    Signal::derive(move || of(&editor.cx.game.readout().rules))
}

fn number(
    editor: RulesEditor,
    label: Label,
    field: Field,
    get: fn(&Rules) -> u32,
    set: fn(RulesBuilder, u32) -> RulesBuilder,
) -> AnyView {
    let value = Signal::derive(move || get(&editor.cx.game.readout().rules));
    let on_enter = Callback::new(move |text: String| match text.parse() {
        Ok(value) => editor.change(&|rules| set(rules, value)),
        Err(_) => editor.on_verdict.run(Some(Notice::bad_value(field.name(), &text, field.into()))),
    });
    view! { <Number label=editor.cx.word(label) field value on_enter/> }.into_any()
}

fn switch(
    editor: RulesEditor,
    label: Label,
    get: fn(&Rules) -> bool,
    set: fn(RulesBuilder, bool) -> RulesBuilder,
) -> AnyView {
    let on = Signal::derive(move || get(&editor.cx.game.readout().rules));
    let on_flip = Callback::new(move |on| editor.change(&|rules| set(rules, on)));
    view! { <Switch label=editor.cx.word(label) on on_flip/> }.into_any()
}
