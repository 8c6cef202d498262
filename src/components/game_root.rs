//! The focusable element that a whole game and a bare board share, with their contexts and hooks.

use leptos::context::Provider;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, MouseEvent};

use super::announcer::Announcer;
use super::notice_box::NoticeBox;
use super::style_sheet::BoardStyles;
use crate::browser::dom::is_within;
use crate::hooks::*;
use crate::i18n::{Language, Strings};
use crate::notice::Cause;
use crate::preferences::{Colours, Preferences, Theme};
use crate::state::{Choices, Focus, Notices, SavedData, ShownGames, SnakeContext, SnakeController, StorageKey};

/// How much chrome the style sheets make room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Board,
    Game,
    Page,
}

impl Layout {
    fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Game => "game",
            Self::Page => "page",
        }
    }
}

/// Turns the props of `SnakeGame` or `SnakeBoard` into the context that its children find.
#[component]
pub(super) fn GameRoot(
    game: SnakeController,
    layout: Layout,
    theme: MaybeProp<Theme>,
    language: MaybeProp<Language>,
    strings: MaybeProp<&'static Strings>,
    smooth: MaybeProp<bool>,
    step_mode: MaybeProp<bool>,
    sound: MaybeProp<bool>,
    pause_on_blur: MaybeProp<bool>,
    storage_key: Option<StorageKey>,
    /// Whether the rules are the host's, which a player's stored rules then leave alone.
    host_sets_rules: bool,
    #[prop(optional)] colours: MaybeProp<Colours>,
    #[prop(optional)] target: MaybeProp<u32>,
    #[prop(optional_no_strip)] link_base: Option<String>,
    children: Children,
) -> impl IntoView {
    let (focus, notices) = (Focus::new(), Notices::new());
    let saved = storage_key.map(|key| SavedData::new(game, &key, host_sets_rules, notices));
    let from_host = Signal::derive(move || Preferences {
        theme: theme.get(),
        language: language.get(),
        smooth: smooth.get(),
        step_mode: step_mode.get(),
        colours: colours.get().unwrap_or_default().0,
        ..Preferences::default()
    });
    let choices = Choices::new(from_host, sound, strings, saved);
    let strings = use_strings(choices, focus.root, layout == Layout::Page);
    let decimal_mark = use_decimal_mark(strings);
    let link_base = use_link_base(link_base);
    let context = SnakeContext { game, strings, decimal_mark, target, choices, focus, notices, saved, link_base };

    if let Some(saved) = saved {
        use_saves(game, saved, choices);
    }
    use_auto_pause(game, focus, pause_on_blur);
    follow_step_mode(game, choices);
    if let Some(error) = game.position_error {
        notices.add(Cause::Position(error).into());
    }
    if let Some(shown) = use_context::<ShownGames>() {
        shown.add(game);
    }

    view! {
        <Provider value=context>
            <RootElement layout children/>
        </Provider>
    }
    // Erased, so that the game's deep tree of types does not count towards a host's recursion limit.
    .into_any()
}

/// Step mode belongs to the game, so a view that was never asked about it leaves it alone.
fn follow_step_mode(game: SnakeController, choices: Choices) {
    let wanted = Memo::new(move |_| choices.in_force.read().step_mode);
    Effect::new(move |before: Option<Option<bool>>| {
        if wanted.get().or(before.flatten()).is_some() {
            game.set_step_mode(wanted.get() == Some(true));
        }
        wanted.get()
    });
}

#[component]
fn RootElement(layout: Layout, children: Children) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let SnakeContext { game, choices, focus, notices, .. } = context;
    let (status, driver, rules, preferences) = (game.status(), game.driver(), game.rules(), choices.in_force);

    use_style_properties(game, choices, focus.root);
    use_focus_return(game, focus);
    use_gamepads(context, focus);
    let on_key_down = use_keyboard(context, focus);
    let (begin_swipe, follow_swipe) = use_swipe(context, layout == Layout::Page);
    let wake_audio = use_sound(context);

    let on_focus_out = move |event: FocusEvent| {
        if !event.related_target().is_some_and(|next| focus.contains(next.unchecked_ref())) {
            focus.is_inside.try_set(false);
        }
    };
    // After a pointer uses a control, the keys go back to the game.
    let on_click = move |event: MouseEvent| {
        wake_audio();
        let keeps_focus = is_within(&event_target(&event), ".snake-game dialog, select, input, textarea, label");
        if event.detail() > 0 && !keeps_focus {
            focus.take();
        }
    };

    view! {
        <div
            class="snake-game"
            node_ref=focus.root
            tabindex="0"
            role="application"
            aria-label=move || context.strings().title
            lang=move || context.strings().tag
            data-status=move || status.get().name()
            data-score=game.score()
            data-level=game.level()
            data-interval=game.interval()
            data-layout=layout.name()
            data-driver=move || driver.get().name()
            data-mode=move || rules.get().mode().name()
            data-size=move || format!("{}x{}", rules.get().board().width(), rules.get().board().height())
            data-theme=move || preferences.get().theme.unwrap_or_default().name()
            data-skin=move || preferences.get().skin.unwrap_or_default().name()
            data-food=move || preferences.get().food.unwrap_or_default().name()
            data-own-theme=move || choices.is_own_theme()
            data-pad=move || preferences.get().pad.map_or("auto", |on| if on { "on" } else { "off" })
            on:keydown=move |event| {
                wake_audio();
                on_key_down(event);
            }
            on:pointerdown=move |event| {
                focus.by_pointer.try_set_value(true);
                begin_swipe(event);
            }
            on:pointermove=follow_swipe
            on:touchend=move |_| wake_audio()
            on:focusin=move |_| _ = focus.is_inside.try_set(true)
            on:focusout=on_focus_out
            on:click=on_click
        >
            <BoardStyles board=rules.get_untracked().board()/>
            <div class="snake-room">
                <div class="snake-frame">{children()}</div>
            </div>
            <NoticeBox notices/>
            <Announcer/>
        </div>
    }
}
