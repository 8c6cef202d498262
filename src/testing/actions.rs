//! What a test can do to a page.

use wasm_bindgen::JsCast;
use web_sys::{
    Event, EventInit, HtmlElement, HtmlOptionElement, HtmlSelectElement, KeyboardEvent, KeyboardEventInit,
    PointerEvent, PointerEventInit,
};

use super::keys::key_for;
use super::{Role, TestPage, settle};
use crate::engine::Direction;

/// Twice what a turn needs.
const SWIPE_PIXELS: i32 = 60;

impl TestPage {
    /// Makes the next move, if the game is running or counting down.
    ///
    /// # Panics
    ///
    /// If the position given to [`mount_at`](Self::mount_at) does not fit a game.
    #[track_caller]
    pub fn step(&self) -> impl Future<Output = ()> + use<> {
        self.check_positions();
        self.clock.step();
        settle()
    }

    /// Lets `milliseconds` of the game's time pass, with no sleeping.
    ///
    /// # Panics
    ///
    /// If the position given to [`mount_at`](Self::mount_at) does not fit a game.
    #[track_caller]
    pub fn advance(&self, milliseconds: u32) -> impl Future<Output = ()> + use<> {
        self.check_positions();
        self.clock.advance(milliseconds);
        settle()
    }

    /// Presses a key on the game, by its `KeyboardEvent.code`: `ArrowUp`, `Space`, `KeyR`.
    ///
    /// # Panics
    ///
    /// If no key has that code, or the view shows no game.
    #[track_caller]
    pub fn press(&self, code: &str) -> impl Future<Output = ()> + use<> {
        let Some(key) = key_for(code) else {
            self.fail(format!("“{code}” is not the code of a key; codes look like Space, ArrowUp, Escape and KeyR"))
        };
        let init = KeyboardEventInit::new();
        init.set_code(code);
        init.set_key(key);
        init.set_bubbles(true);
        init.set_cancelable(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).expect("a valid event");
        send(&self.part_of_the_game(".snake-game"), &event);
        settle()
    }

    /// Draws a finger across the board. An embedded game takes swipes only while it is running.
    ///
    /// # Panics
    ///
    /// If the view shows no game.
    #[track_caller]
    pub fn swipe(&self, direction: Direction) -> impl Future<Output = ()> + use<> {
        let board = self.part_of_the_game(".snake-board");
        let (across, down) = direction.offset();
        for (name, distance) in [("pointerdown", 0), ("pointermove", SWIPE_PIXELS), ("pointerup", SWIPE_PIXELS)] {
            let init = PointerEventInit::new();
            init.set_bubbles(true);
            init.set_is_primary(true);
            init.set_pointer_type("touch");
            init.set_buttons((name != "pointerup").into());
            init.set_client_x(SWIPE_PIXELS + across * distance);
            init.set_client_y(SWIPE_PIXELS + down * distance);
            send(&board, &PointerEvent::new_with_event_init_dict(name, &init).expect("a valid event"));
        }
        settle()
    }

    /// Clicks the button, link, checkbox or fold with this name, anywhere in the view.
    ///
    /// # Panics
    ///
    /// As [`control`](Self::control) does.
    #[track_caller]
    pub fn click(&self, name: &str) -> impl Future<Output = ()> + use<> {
        self.control_among(&[Role::Button, Role::Link, Role::Checkbox], name).click();
        settle()
    }

    /// Enters `value` in the field or slider with this name.
    ///
    /// # Panics
    ///
    /// As [`control`](Self::control) does.
    #[track_caller]
    pub fn fill(&self, name: &str, value: &str) -> impl Future<Output = ()> + use<> {
        enter(&self.control_among(&[Role::Textbox, Role::Slider], name), value);
        settle()
    }

    /// Picks an option, by its text or its value, from the list with this name.
    ///
    /// # Panics
    ///
    /// As [`control`](Self::control) does, or if the list has no such option.
    #[track_caller]
    pub fn select(&self, name: &str, option: &str) -> impl Future<Output = ()> + use<> {
        let list: HtmlSelectElement = self.control(Role::Combobox, name).unchecked_into();
        let options: Vec<HtmlOptionElement> =
            (0..list.length()).filter_map(|index| list.item(index)?.dyn_into().ok()).collect();
        let Some(picked) = options.iter().find(|other| other.text() == option || other.value() == option) else {
            let texts: Vec<_> = options.iter().map(HtmlOptionElement::text).collect();
            self.fail(format!("“{name}” has no option “{option}”; it has {texts:?}"))
        };
        enter(&list, &picked.value());
        settle()
    }
}

/// Sets a control's value, and reports it as a browser does when a person has.
fn enter(control: &HtmlElement, value: &str) {
    js_sys::Reflect::set(control, &"value".into(), &value.into()).expect("an element takes properties");
    let init = EventInit::new();
    init.set_bubbles(true);
    for name in ["input", "change"] {
        send(control, &Event::new_with_event_init_dict(name, &init).expect("a valid event"));
    }
}

fn send(target: &HtmlElement, event: &Event) {
    target.dispatch_event(event).expect("a new event");
}
