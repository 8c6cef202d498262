//! Who has the keys, and pausing when the player leaves.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, MouseEvent, Node};

use super::SnakeContext;
use crate::browser::effect::effect;
use crate::session::Event;

const BUTTONS: &str = "button, [role=button], input[type=button]";

pub(super) fn is_within(element: &Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

/// Where a press on a button outside the game has got to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    None,
    Down,
    /// Its click comes next.
    Released,
}

#[derive(Clone, Copy)]
pub(super) struct Focus {
    cx: SnakeContext,
    press: RwSignal<Press>,
}

impl Focus {
    pub(super) fn new(cx: SnakeContext) -> Self {
        let focus = Self { cx, press: RwSignal::new(Press::None) };
        focus.pause_when_hidden();
        focus.wait_out_presses();
        focus.return_from_host_controls();
        focus
    }

    pub(super) fn on_in(self) {
        self.cx.focused.try_set(true);
    }

    pub(super) fn on_out(self, event: &FocusEvent) {
        if !event.related_target().is_some_and(|next| self.holds(next.unchecked_ref())) {
            self.cx.focused.try_set(false);
            if self.press.try_get_untracked() == Some(Press::None) {
                self.pause_if_left();
            }
        }
    }

    /// After a pointer uses a control, the keys go back to the game.
    pub(super) fn on_click(self, event: &MouseEvent) {
        if event.detail() > 0 && !is_within(&event_target(event), ".snake-game dialog, select, input, textarea, label")
        {
            self.cx.focus();
        }
    }

    fn holds(self, node: &Node) -> bool {
        self.cx.root.try_get_untracked().flatten().is_some_and(|root| root.contains(Some(node)))
    }

    fn pause_if_left(self) {
        let now = self.cx.game.now();
        let is_wanted = untrack(|| self.cx.options().pause_on_blur);
        if is_wanted && self.cx.focused.try_get_untracked() == Some(false) && !now.piloted && !now.watching {
            self.pause();
        }
    }

    fn pause(self) {
        if self.cx.game.now().is_going() {
            // Not a command: nobody asked for it, so it must not draw focus back.
            self.cx.game.change(|session| session.pause());
        }
    }

    fn pause_when_hidden(self) {
        effect(move |_| {
            EventListener::new(&document(), "visibilitychange", move |_| {
                if document().hidden() {
                    self.pause();
                }
            })
        });
    }

    /// A host's Pause button takes focus before its click. Pausing at once would make a toggle
    /// resume, so the pause waits until the click has had its say.
    fn wait_out_presses(self) {
        let listen = move |name: &'static str, on_event: fn(Self, &web_sys::Event)| {
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&document(), name, first, move |event| on_event(self, event))
        };
        effect(move |_| match self.press.get() {
            Press::None if self.cx.focused.get() => (Some(listen("mousedown", Self::on_mouse_down)), None),
            Press::None => (None, None),
            Press::Down => (Some(listen("mouseup", |focus, _| focus.press.set(Press::Released))), None),
            Press::Released => {
                let after_the_click = Timeout::new(0, move || {
                    self.press.try_set(Press::None);
                    self.pause_if_left();
                });
                (None, Some(after_the_click))
            }
        });
    }

    fn on_mouse_down(self, event: &web_sys::Event) {
        let target = event_target::<Element>(event);
        // Other mouse buttons can open a menu and never report their release.
        if event.unchecked_ref::<MouseEvent>().button() == 0 && is_within(&target, BUTTONS) && !self.holds(&target) {
            self.press.try_set(Press::Down);
        }
    }

    /// A host's button that commands this game is one of its controls, so it gives the keys back too.
    fn return_from_host_controls(self) {
        self.cx.game.subscribe(move |event| {
            if !matches!(event, Event::Commanded(_)) || self.cx.root.try_get_untracked().flatten().is_none() {
                return;
            }
            let Ok(click) = window().event().dyn_into::<MouseEvent>() else { return };
            let needs_keys = click.detail() > 0 || self.cx.game.now().is_going();
            let is_typing = document().active_element().is_some_and(|active| is_within(&active, "input, textarea"));
            if click.type_() == "click" && is_within(&event_target(&click), BUTTONS) && needs_keys && !is_typing {
                self.cx.focus();
            }
        });
    }
}
