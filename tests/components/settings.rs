//! `SnakeSettings` and `SnakeModePicker`.

use leptos::prelude::*;
use leptos_snake::testing::{Role, TestPage};
use leptos_snake::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{css, shown_link, value_of};

async fn open_settings() -> TestPage {
    let page =
        TestPage::mount(|| view! { <SnakeGame link_base="/play?ref=blog#top"><SnakeSettings/></SnakeGame> }).await;
    page.click("Settings").await;
    page
}

#[wasm_bindgen_test]
async fn every_rule_can_be_set_and_the_link_is_a_whole_address() {
    let page = open_settings().await;
    page.select("Mode", "Pocket").await;
    page.select("Speed", "Hard").await;
    page.click("Board and speed").await;
    page.fill("Width", "24").await;
    page.click("More rules").await;
    page.select("Maze", "Rooms").await;
    page.fill("Foods at once", "2").await;
    for option in ["Wrap round the edges", "Bonus food", "Portals", "Peaceful"] {
        page.click(option).await;
    }
    page.click("Copy link").await;
    let query = "mode=pocket&width=24&speed=hard&edges=wrap&maze=rooms&foods=2&bonus=on&portals=on&peaceful=on";
    assert_eq!(shown_link(&page).await, format!("{}/play?ref=blog&{query}", location().origin().unwrap()));
    page.click("Reset the rules").await;
    assert_eq!(page.controller().rules().get_untracked(), Mode::Pocket.rules());
}

#[wasm_bindgen_test]
async fn a_refused_value_is_named_and_springs_back() {
    let page = open_settings().await;
    page.click("Board and speed").await;
    page.fill("Height", "500").await;
    assert!(page.text_of(".snake-notice").contains("cannot be “500”"));
    assert_eq!(value_of(&page.control(Role::Textbox, "Height")), "31");
}

#[wasm_bindgen_test]
async fn preferences_take_effect_at_once() {
    let page = open_settings().await;
    page.click("Colours").await;
    page.fill("Snake", "#112233").await;
    page.click("Controls and motion").await;
    for switch in ["Two-key steering", "On-screen pad", "Glide between cells", "Step mode"] {
        page.click(switch).await;
    }
    page.click("Close").await;
    page.click("Turn left").await;
    assert_eq!(css(&page, ".is-head", "color"), "rgb(17, 34, 51)");
    assert!(page.find("[data-motion=step]").is_some());
    assert!(page.controller().assists().get_untracked().step_mode);
}

#[wasm_bindgen_test]
async fn a_host_can_leave_groups_out() {
    let without = [SettingsGroup::Mode, SettingsGroup::Board, SettingsGroup::Rules, SettingsGroup::Link];
    let page = TestPage::mount(move || view! { <SnakeGame link_base="/"><SnakeSettings without/></SnakeGame> }).await;
    page.click("Settings").await;
    let text = page.find("dialog").unwrap().inner_text();
    let shown =
        ["Mode", "Board and speed", "More rules", "Copy link", "Theme", "Colours"].map(|label| text.contains(label));
    assert_eq!(shown, [false, false, false, false, true, true]);
}

#[wasm_bindgen_test]
async fn the_picker_asks_before_it_ends_a_game() {
    let page = TestPage::mount(|| view! { <SnakeGame mode=Mode::Retro><SnakeModePicker/></SnakeGame> }).await;
    page.press("ArrowDown").await;
    page.select("Mode", "Arcade").await;
    page.click("Keep this game").await;
    assert_eq!([page.attribute("data-status"), value_of(&page.control(Role::Combobox, "Mode"))], ["paused", "retro"]);
    page.select("Mode", "Arcade").await;
    page.click("New game").await;
    page.select("Speed", "Fast").await;
    assert_eq!([page.attribute("data-mode"), page.attribute("data-interval")], ["arcade", "90"]);
}

#[wasm_bindgen_test]
async fn a_copied_link_carries_the_players_colours_and_goes_when_the_game_changes() {
    let page = open_settings().await;
    page.click("Colours").await;
    page.fill("Food", "#112233").await;
    page.click("Copy link").await;
    assert!(shown_link(&page).await.ends_with("&mode=classic&colours=,112233"));
    page.select("Mode", "Retro").await;
    assert!(page.find("input[type=url]").is_none());
}

#[wasm_bindgen_test]
async fn a_links_colours_show_until_the_player_resets_them() {
    let colours: Colours = "112233".parse().unwrap();
    let page =
        TestPage::mount(move || view! { <SnakeGame colours theme=Theme::Contrast><SnakeSettings/></SnakeGame> }).await;
    assert_eq!(css(&page, ".is-head", "color"), "rgb(17, 34, 51)");
    for name in ["Settings", "Colours", "Use the theme’s colours"] {
        page.click(name).await;
    }
    assert_eq!(css(&page, ".is-head", "color"), "rgb(0, 194, 255)");
}

#[wasm_bindgen_test]
async fn the_picker_does_not_name_custom_rules_as_a_mode() {
    let rules = verify("UgEWAAAAAB8fAB0PHgCsAjIyAAFGAAABAwEAAdJCj2U").unwrap().rules;
    let page = TestPage::mount(move || view! { <SnakeGame rules><SnakeModePicker/></SnakeGame> }).await;
    assert_eq!(page.text_of("select :checked"), "Custom rules");
    page.select("Mode", "Classic").await;
    assert_eq!((page.controller().length().get_untracked(), page.text_of("select :checked")), (1, "Classic".into()));
}

#[wasm_bindgen_test]
async fn every_snake_and_food_looks_different_and_the_pick_is_kept() {
    let game = || view! { <SnakeGame mode=Mode::Retro storage_key="skins"><SnakeSettings/></SnakeGame> };
    let page = TestPage::mount(game).await;
    page.click("Settings").await;
    let look = |page: &TestPage| [".is-to-right", ".is-food"].map(|cell| css(page, cell, "background-image"));
    let mut seen = Vec::new();
    for (skin, food) in Strings::ENGLISH.skins.into_iter().zip(Strings::ENGLISH.food_kinds) {
        page.click(skin).await;
        page.click(food).await;
        assert!(look(&page).iter().all(|picture| picture != "none" && !seen.contains(picture)), "{skin}, {food}");
        seen.extend(look(&page));
    }
    assert_eq!(look(&page.reload(game).await), seen[6..]);
}
