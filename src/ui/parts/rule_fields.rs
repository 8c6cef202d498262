//! The controls that change the rules.

use super::fields::{choice, fold, number, switch};
use super::rules_editor::RulesEditor;
use crate::engine::{Edges, Field, Maze, Mode, Rules, RulesBuilder, Speed};
use crate::i18n::Notice;
use crate::ui::button::button;
use crate::ui::live::{Live, Text};
use crate::ui::markup::{Markup, group, when};
use crate::ui::texts::Word;

/// The mode, and the speed where the mode has a choice.
pub(super) fn mode_fields(editor: RulesEditor) -> Markup {
    let cx = editor.cx;
    let mode = choice(
        cx.word(|words| words.mode),
        &Mode::ALL.map(Mode::name),
        &|place| cx.word_at(|words| &words.modes, place),
        place(editor, |rules| rules.mode() as usize),
        Box::new(move |place| editor.change(&|rules| RulesBuilder { mode: Mode::ALL[place], speed: None, ..rules })),
    );
    let speed = move || {
        choice(
            cx.word(|words| words.speed),
            &Speed::ALL.map(Speed::name),
            &|place| Text::new(move || cx.strings().speed_names(cx.game.readout().rules.mode())[place].into()),
            place(editor, |rules| rules.speed().map_or(0, |speed| speed as usize)),
            Box::new(move |place| editor.set_speed(Speed::ALL[place])),
        )
    };
    group().child(mode).child(when(cx.is(|now| now.rules.speed().is_some()), speed))
}

pub(super) fn board_fold(editor: RulesEditor) -> Markup {
    let width = |rules: &Rules| rules.board().width().into();
    let height = |rules: &Rules| rules.board().height().into();
    fold(editor.cx.word(|words| words.board_and_speed))
        .child(amount(editor, |words| words.width, Field::Width, width, RulesBuilder::width))
        .child(amount(editor, |words| words.height, Field::Height, height, RulesBuilder::height))
        .child(amount(editor, |words| words.interval, Field::Interval, Rules::interval, RulesBuilder::interval))
}

pub(super) fn option_fold(editor: RulesEditor) -> Markup {
    let cx = editor.cx;
    let maze = choice(
        cx.word(|words| words.maze),
        &Maze::ALL.map(Maze::name),
        &|place| cx.word_at(|words| &words.mazes, place),
        place(editor, |rules| rules.maze() as usize),
        Box::new(move |place| editor.change(&|rules| rules.maze(Maze::ALL[place]))),
    );
    let flag = |label: Word, get: fn(&Rules) -> bool, set: fn(RulesBuilder, bool) -> RulesBuilder| {
        let on = Live::new(move || get(&cx.game.readout().rules));
        switch(cx.word(label), on, Box::new(move |on| editor.change(&|rules| set(rules, on))))
    };
    let edges = |rules: RulesBuilder, wrap| rules.edges(if wrap { Edges::Wrap } else { Edges::Solid });
    let reset = move || editor.change(&|rules| rules.mode.builder());
    fold(cx.word(|words| words.more_rules))
        .child(maze)
        .child(amount(editor, |words| words.foods, Field::Foods, Rules::foods, RulesBuilder::foods))
        .child(flag(|words| words.wrap, |rules| rules.board().edges() == Edges::Wrap, edges))
        .child(flag(|words| words.bonus, Rules::has_bonus, RulesBuilder::bonus))
        .child(flag(|words| words.portals, |rules| rules.board().portals().is_some(), RulesBuilder::portals))
        .child(flag(|words| words.peaceful, Rules::is_peaceful, RulesBuilder::peaceful))
        .child(button(cx.word(|words| words.reset_rules)).on_click(reset))
}

fn place(editor: RulesEditor, of: fn(&Rules) -> usize) -> Live<usize> {
    Live::new(move || of(&editor.cx.game.readout().rules))
}

fn amount(
    editor: RulesEditor,
    label: Word,
    field: Field,
    get: fn(&Rules) -> u32,
    set: fn(RulesBuilder, u32) -> RulesBuilder,
) -> Markup {
    let value = Text::new(move || get(&editor.cx.game.readout().rules).to_string());
    let on_enter = move |text: String| match text.parse() {
        Ok(value) => editor.change(&|rules| set(rules, value)),
        Err(_) => editor.refuse(Notice::bad_value(field.name(), &text, field.into())),
    };
    number(editor.cx.word(label), field, value, Box::new(on_enter))
}
