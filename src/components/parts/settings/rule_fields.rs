//! The controls that change the rules.

use leptos::prelude::*;

use super::{RulesEditor, options};
use crate::components::widgets::{Button, Fold, NumberField, Select, Switch};
use crate::engine::{Edges, Field, Maze, Mode, RulesBuilder, Speed};
use crate::notice::Notice;
use crate::state::SnakeContext;

/// The value in the list of modes while the rules are those of no mode.
const CUSTOM: &str = "custom";

/// The mode, and the speed where the mode has a choice.
#[component]
pub(crate) fn ModeFields(editor: RulesEditor) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let is_custom = Memo::new(move |_| editor.rules().is_custom());
    let modes = move || {
        let mut modes = options(Mode::ALL.map(Mode::name), context.strings().modes);
        modes.extend(is_custom.get().then(|| (CUSTOM, context.strings().custom_rules.to_owned())));
        modes
    };
    let pick_mode = move |name: String| {
        if let Ok(mode) = name.parse() {
            editor.propose(RulesBuilder { mode, speed: None, ..editor.draft() });
        }
    };
    let pick_speed = move |name: String| {
        if let Ok(speed) = name.parse() {
            editor.set_speed(speed);
        }
    };
    view! {
        <Select
            label=move || context.strings().mode
            options=modes
            value=move || if is_custom.get() { CUSTOM } else { editor.rules().mode().name() }
            on_change=pick_mode
        />
        <Show when=move || editor.rules().speed().is_some()>
            <Select
                label=move || context.strings().speed
                options=move || options(Speed::ALL.map(Speed::name), context.strings().speed_names(editor.rules().mode()))
                value=move || editor.rules().speed().map_or("", Speed::name)
                on_change=pick_speed
            />
        </Show>
    }
}

#[component]
pub(super) fn BoardFields(editor: RulesEditor) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! {
        <Fold title=move || context.strings().board_and_speed>
            <RuleNumber editor field=Field::Width/>
            <RuleNumber editor field=Field::Height/>
            <RuleNumber editor field=Field::Interval/>
        </Fold>
    }
}

#[component]
pub(super) fn OptionFields(editor: RulesEditor) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let pick_maze = move |name: String| {
        if let Ok(maze) = name.parse() {
            editor.propose(editor.draft().maze(maze));
        }
    };
    view! {
        <Fold title=move || context.strings().more_rules>
            <Select
                label=move || context.strings().maze
                options=move || options(Maze::ALL.map(Maze::name), context.strings().mazes)
                value=move || editor.rules().maze().name()
                on_change=pick_maze
            />
            <RuleNumber editor field=Field::Foods/>
            <Switch
                label=move || context.strings().wrap
                on=move || editor.rules().board().edges() == Edges::Wrap
                on_change=move |on: bool| editor.propose(editor.draft().edges(if on { Edges::Wrap } else { Edges::Solid }))
            />
            <Switch
                label=move || context.strings().bonus
                on=move || editor.rules().has_bonus()
                on_change=move |on: bool| editor.propose(editor.draft().bonus(on))
            />
            <Switch
                label=move || context.strings().portals
                on=move || editor.rules().board().portals().is_some()
                on_change=move |on: bool| editor.propose(editor.draft().portals(on))
            />
            <Switch
                label=move || context.strings().peaceful
                on=move || editor.rules().is_peaceful()
                on_change=move |on: bool| editor.propose(editor.draft().peaceful(on))
            />
            <Button
                label=move || context.strings().reset_rules
                on:click=move |_| editor.propose(editor.rules().mode().builder())
            />
        </Fold>
    }
}

#[component]
fn RuleNumber(editor: RulesEditor, field: Field) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let label = Signal::derive(move || match field {
        Field::Width => context.strings().width,
        Field::Height => context.strings().height,
        Field::Interval => context.strings().interval,
        Field::Foods => context.strings().foods,
    });
    let value = Signal::derive(move || match field {
        Field::Width => editor.rules().board().width().into(),
        Field::Height => editor.rules().board().height().into(),
        Field::Interval => editor.rules().interval(),
        Field::Foods => editor.rules().foods(),
    });
    let on_change = move |typed: String| match (typed.parse(), field) {
        (Ok(width), Field::Width) => editor.propose(editor.draft().width(width)),
        (Ok(height), Field::Height) => editor.propose(editor.draft().height(height)),
        (Ok(interval), Field::Interval) => editor.propose(editor.draft().interval(interval)),
        (Ok(foods), Field::Foods) => editor.propose(editor.draft().foods(foods)),
        (Err(_), _) => editor.refuse(Notice::bad_value(field.name(), &typed, field.into())),
    };
    view! { <NumberField label range=field.range() value on_change/> }
}
