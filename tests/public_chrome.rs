//! Compiles the HUD and the cards as a host's own code, outside the crate. It fails to build if they
//! ever reach for something that a host cannot.
#![cfg(all(feature = "ssr", not(target_arch = "wasm32")))]

#[path = "../src/components"]
mod components {
    pub mod cards;
    pub mod hud;

    pub mod widgets {
        mod button;
        #[allow(dead_code, reason = "the parts use the other icons")]
        pub mod icons;

        pub(crate) use button::*;
    }
}

use components::cards::Cards;
use components::hud::{Hud, Pad};
use leptos::prelude::*;
use leptos_snake::*;

#[test]
fn a_host_can_build_the_chrome_around_a_bare_board() {
    let html = Owner::new()
        .with(|| view! { <SnakeBoard><Hud/> <Cards result_actions=ViewFn::default()/> <Pad/></SnakeBoard> }.to_html());
    for class in ["snake-score", "snake-banner", "snake-card snake-prompt", "snake-pad-key"] {
        assert!(html.contains(&format!("class=\"{class}\"")), "{class}");
    }
}
