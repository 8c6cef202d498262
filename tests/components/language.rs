//! A host's own language.

use leptos::prelude::*;
use leptos_snake::testing::{Role, TestPage};
use leptos_snake::*;
use wasm_bindgen_test::wasm_bindgen_test;

static FRENCH: Strings = Strings {
    tag: "fr",
    language_name: "Français",
    settings: "Réglages",
    language: "Langue",
    say_heading: ["Vers le haut.", "Vers la droite.", "Vers le bas.", "Vers la gauche."],
    ..Strings::ENGLISH
};

fn options(page: &TestPage, list: &str) -> Vec<String> {
    page.control(Role::Combobox, list).inner_text().lines().map(String::from).collect()
}

#[wasm_bindgen_test]
async fn the_hosts_language_is_listed_and_can_be_chosen_again() {
    let game = || view! { <SnakeGame strings=&FRENCH storage_key="fr"><SnakeSettings/></SnakeGame> };
    let page = TestPage::mount(game).await;
    page.click("Réglages").await;
    assert_eq!(options(&page, "Langue"), ["Français", "English", "简体中文", "繁體中文"]);
    assert_eq!(page.text_of("[aria-label=Langue] :checked"), "Français");
    page.select("Langue", "English").await;
    assert_eq!(page.attribute("lang"), "en");
    page.select("Language", "Français").await;
    assert_eq!(page.attribute("lang"), "fr");
    assert_eq!(page.reload(game).await.attribute("lang"), "fr");
}

#[wasm_bindgen_test]
async fn a_table_that_does_not_name_its_language_is_named_from_its_tag() {
    static GERMAN: Strings = Strings { tag: "de", ..Strings::ENGLISH };
    static BROKEN: Strings = Strings { tag: "not a tag", ..Strings::ENGLISH };
    for (strings, name) in [(&GERMAN, "Deutsch"), (&BROKEN, "not a tag")] {
        let page = TestPage::mount(move || view! { <SnakeGame strings><SnakeSettings/></SnakeGame> }).await;
        page.click("Settings").await;
        assert_eq!(options(&page, "Language")[..2], [name, "English"]);
    }
}

#[wasm_bindgen_test]
async fn numbers_and_dates_follow_the_hosts_tag() {
    let position = Position::new([(18, 0)], Direction::Right).food((19, 0));
    let page = TestPage::mount_at(position, || {
        view! { <SnakeGame mode=Mode::Retro strings=&FRENCH storage_key="fr"><SnakeScores/></SnakeGame> }
    })
    .await;
    assert!(page.text_of(".snake-figures").contains("3,3/s"));
    page.press("ArrowRight").await;
    page.step().await;
    page.click("Scores").await;
    let today = js_sys::Date::new_0();
    let date = format!("{:02}/{:02}/{}", today.get_date(), today.get_month() + 1, today.get_full_year());
    assert_eq!(page.text_of(".snake-played .snake-hint"), format!("{date} · Assisted"));
}

#[wasm_bindgen_test]
async fn a_bare_board_speaks_the_language_that_it_is_given() {
    let page = TestPage::mount(|| view! { <div lang="fr"><SnakeBoard strings=&FRENCH step_mode=true/></div> }).await;
    page.press("ArrowUp").await;
    assert!(page.text_of(".snake-announcer").ends_with("Vers le haut."));
    let page = TestPage::mount(|| view! { <SnakeBoard language=Language::SimplifiedChinese/> }).await;
    assert_eq!(page.attribute("aria-label"), "贪吃蛇");
}

#[wasm_bindgen_test]
async fn the_last_move_of_a_bonus_is_singular() {
    let rules = Mode::Retro.builder().bonus(true).edges(Edges::Wrap).build().unwrap();
    let position = (1..=5).fold(Position::new([(0, 0)], Direction::Right), |start, x| start.food((x, 0)));
    let page = TestPage::mount_at(position, move || view! { <SnakeGame rules seed=1_u64/> }).await;
    page.press("Space").await;
    page.advance((5 + 38) * 300).await;
    assert_eq!(page.text_of(".snake-bonus"), "◆ 2 moves");
    page.step().await;
    assert_eq!(page.text_of(".snake-bonus"), "◆ 1 move");
}
