//! The head and the tail, and what shows over the board.

use leptos::prelude::*;
use leptos_snake::testing::TestPage;
use leptos_snake::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::{about_to_eat, greedy};
use crate::{css, mount, scene};

#[wasm_bindgen]
extern "C" {
    type Running;

    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn animations() -> Vec<Running>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Running);
}

/// How far the middle of one element is from that of another, in pixels.
fn distance(page: &TestPage, one: &str, other: &str) -> f64 {
    let [one, other] = [one, other].map(|selector| page.find(selector).unwrap().get_bounding_client_rect());
    (one.x() + one.width() / 2.0 - other.x() - other.width() / 2.0)
        .hypot(one.y() + one.height() / 2.0 - other.y() - other.height() / 2.0)
}

#[wasm_bindgen_test]
async fn the_same_two_sprites_come_to_rest_on_the_ends_through_edges_and_portals() {
    let rules =
        Mode::Arcade.builder().width(8).height(8).edges(Edges::Wrap).portals(true).peaceful(true).build().unwrap();
    for smooth in [true, false] {
        let page = TestPage::mount(move || view! { <SnakeGame rules smooth seed=2_u64 step_mode=true/> }).await;
        let (game, sprites) = (page.controller(), [".snake-head", ".snake-tail"].map(|sprite| page.find(sprite)));
        let mut jumps = 0;
        for tick in 0..80 {
            let before = scene(game);
            let way =
                if tick % 16 < 9 && before.is_safe(before.heading()) { before.heading() } else { greedy(&before) };
            page.press(&format!("Arrow{way:?}")).await;
            jumps += u32::from(scene(game).head().distance(before.head()) > 1);
            animations().iter().for_each(Running::cancel);
            assert!(distance(&page, ".snake-head svg", ".is-head") < 1.0, "{}", page.board());
            assert!(distance(&page, ".snake-tail svg", ".is-tail") < 1.0, "{}", page.board());
        }
        assert!(jumps > 3);
        assert_eq!([".snake-head", ".snake-tail"].map(|sprite| page.find(sprite)), sprites);
    }
}

#[wasm_bindgen_test]
async fn a_bite_opens_the_jaw_and_floats_its_points() {
    let position = Position::new([(2, 5), (1, 5)], Direction::Right).food((4, 5));
    let (page, _) = mount(Setup::new(Mode::Classic).position(position).unwrap()).await;
    page.press("ArrowRight").await;
    assert_eq!((css(&page, "[data-part=jaw]", "display"), page.find(".snake-bite")), ("inline".into(), None));
    page.step().await;
    assert!(distance(&page, ".snake-bite[data-points='30']", ".is-head") < 1.0);
}

#[wasm_bindgen_test]
async fn a_crash_dazes_the_snake_and_a_win_throws_confetti() {
    let (page, _) = mount(Setup::new(Mode::Classic).position(about_to_eat(31, 9)).unwrap()).await;
    page.press("ArrowUp").await;
    assert!(page.find("[data-eyes=dazed]").is_some() && page.find(".snake-confetti").is_none());
    let (page, _) = mount(Setup::new(Mode::Classic).position(about_to_eat(31, 69)).unwrap()).await;
    page.press("ArrowRight").await;
    assert!(page.find("[data-eyes=happy]").is_some() && page.find(".snake-confetti").is_some());
}

#[wasm_bindgen_test]
async fn rings_mark_the_head_and_the_food_until_play_starts_and_the_card_covers_neither() {
    for seed in 0..12_u64 {
        let page = TestPage::mount(
            move || view! { <div style="width: 360px"><SnakeGame seed attr:style="--snake-max-height: 640px"/></div> },
        )
        .await;
        let card = page.find(".snake-card").unwrap().get_bounding_client_rect();
        for kind in ["head", "food"] {
            assert!(distance(&page, &format!(".snake-beacon[data-kind={kind}]"), &format!(".is-{kind}")) < 1.0);
            let cell = page.find(&format!(".is-{kind}")).unwrap().get_bounding_client_rect();
            assert!(cell.bottom() <= card.top() || cell.top() >= card.bottom(), "seed {seed} covers the {kind}");
        }
        page.press("Space").await;
        assert!(page.find(".snake-beacon").is_none());
    }
}

#[wasm_bindgen_test]
async fn the_lcd_theme_steps_in_square_cells() {
    let page = TestPage::mount(|| view! { <SnakeGame mode=Mode::Retro theme=Theme::Lcd/> }).await;
    assert!(page.find("[data-motion=step]").is_some() && page.find(".snake-head").is_none());
    assert!(
        [".is-head", ".is-tail", ".is-food"]
            .iter()
            .all(|cell| css(&page, cell, "background-image").starts_with("linear-gradient"))
    );
}
