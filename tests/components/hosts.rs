//! The game inside a host's layout and colours.

use leptos::prelude::*;
use leptos_snake::testing::{Role, TestPage};
use leptos_snake::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::DomRect;

use crate::css;

fn rect(page: &TestPage, selector: &str) -> DomRect {
    page.find(selector).unwrap().get_bounding_client_rect()
}

fn overlap(one: &DomRect, other: &DomRect) -> bool {
    one.left() < other.right() && other.left() < one.right() && one.top() < other.bottom() && other.top() < one.bottom()
}

#[wasm_bindgen_test]
async fn it_fits_a_flexible_column_on_a_phone() {
    for (outer, inner) in [("display: grid; grid-template-columns: 1fr", ""), ("display: flex", "flex: 1")] {
        let style = format!("width: 375px; {outer}");
        let page = TestPage::mount(move || view! { <div style=style><div style=inner><SnakeGame/></div></div> }).await;
        assert_eq!(rect(&page, ".snake-game").width(), 375.0, "{outer}");
    }
}

#[wasm_bindgen_test]
async fn it_has_a_width_in_a_parent_that_shrinks_to_its_content() {
    let page = TestPage::mount(|| view! { <div style="width: max-content"><SnakeGame/></div> }).await;
    assert_eq!(rect(&page, ".snake-game").width(), 512.0);
}

#[wasm_bindgen_test]
async fn it_is_usable_in_a_sidebar() {
    let page = TestPage::mount(|| {
        view! {
            <aside style="width: 240px">
                <SnakeGame mode=Mode::Arcade storage_key="aside" link_base="/" result_actions=|| view! { <SnakeShare/> }>
                    <SnakeModePicker/> <SnakeAutopilot/> <SnakeScores/> <SnakeHelp/> <SnakeSettings/>
                </SnakeGame>
            </aside>
        }
    })
    .await;
    for list in ["Mode", "Speed"] {
        assert!(page.control(Role::Combobox, list).offset_width() >= 100, "{list}");
    }
    assert!(!overlap(&rect(&page, ".snake-card"), &rect(&page, ".snake-hud")));
    assert!(!overlap(&rect(&page, ".snake-controls"), &rect(&page, ".snake-board")));
    page.press("ArrowUp").await;
    page.advance(5000).await;
    for covered in [".snake-hud", ".snake-board", ".snake-tools"] {
        assert!(!overlap(&rect(&page, ".snake-result"), &rect(&page, covered)), "{covered}");
    }
    assert_eq!(page.find("aside").unwrap().scroll_width(), 240);
}

#[wasm_bindgen_test]
async fn a_bite_draws_no_apple_over_a_hosts_own_food() {
    let position = Position::new([(3, 2), (2, 2), (1, 2)], Direction::Right).food((4, 2));
    let page = TestPage::mount_at(position, || {
        view! { <style>".snake-cell.is-food { background: rgb(0, 0, 255) }"</style> <SnakeGame mode=Mode::Retro/> }
    })
    .await;
    page.press("ArrowRight").await;
    assert_eq!((page.attribute("data-score"), css(&page, ".is-food", "background-image")), ("1".into(), "none".into()));
    for selector in [".is-head", ".snake-bite"] {
        for layer in ["::before", "::after"] {
            let style =
                window().get_computed_style_with_pseudo_elt(&page.find(selector).unwrap(), layer).unwrap().unwrap();
            assert_eq!(style.get_property_value("background-image").unwrap(), "none", "{selector}{layer}");
        }
    }
}

#[wasm_bindgen_test]
async fn a_theme_that_the_player_picks_outranks_the_hosts_colours() {
    let branded = || {
        view! {
            <div style="--snake-board: rgb(255, 253, 208)">
                <SnakeGame storage_key="brand" attr:style="--snake-body: rgb(1, 2, 3)"><SnakeSettings/></SnakeGame>
            </div>
        }
    };
    let colours = |page: &TestPage| [css(page, ".snake-board", "background-color"), css(page, ".is-head", "color")];
    let (brand, contrast) = (["rgb(255, 253, 208)", "rgb(1, 2, 3)"], ["rgb(0, 0, 0)", "rgb(0, 194, 255)"]);
    let page = TestPage::mount(branded).await;
    assert_eq!(colours(&page), brand);
    page.click("Settings").await;
    page.select("Theme", "Contrast").await;
    assert_eq!(colours(&page), contrast);
    let page = page.reload(branded).await;
    assert_eq!(colours(&page), contrast);
    page.click("Settings").await;
    page.select("Theme", "System").await;
    assert_eq!(colours(&page), brand);
}

#[wasm_bindgen_test]
async fn a_hosts_colours_outrank_its_own_theme() {
    let page =
        TestPage::mount(|| view! { <div style="--snake-board: rgb(1, 2, 3)"><SnakeGame theme=Theme::Dark/></div> })
            .await;
    assert_eq!(css(&page, ".snake-board", "background-color"), "rgb(1, 2, 3)");
}

#[wasm_bindgen_test]
async fn a_hosts_own_food_and_head_show() {
    let page = TestPage::mount(|| {
        view! {
            <style>".snake-cell.is-head { background: linear-gradient(blue, blue) }"</style>
            <div style="--snake-food-image: linear-gradient(gold, gold)"><SnakeGame/></div>
        }
    })
    .await;
    assert_eq!(css(&page, ".is-food", "background-image"), "linear-gradient(rgb(255, 215, 0), rgb(255, 215, 0))");
    assert_eq!((css(&page, ".is-head", "visibility"), page.find(".snake-head")), ("visible".into(), None));
}
