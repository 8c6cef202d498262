//! Choosing the snake and the food from pictures.

use leptos::prelude::*;

use crate::components::board::{HeadDrawing, TailDrawing};
use crate::preferences::{Food, Skin};
use crate::state::SnakeContext;

/// A pick also clears the player's own colour for that thing, which would otherwise hide it.
#[component]
pub(super) fn SkinFields() -> impl IntoView {
    let context @ SnakeContext { choices, .. } = expect_context();
    let skin = move |skin: Skin| {
        view! {
            <PictureChoice
                group="snake-skin"
                name=move || context.strings().skins[skin as usize]
                is_chosen=move || choices.in_force.get().skin.unwrap_or_default() == skin
                on_choose=move || choices.choose(&|own| (own.skin, own.colours[0]) = (Some(skin), None))
            >
                <span class="snake-swatch" data-skin=skin.name()>
                    <TailDrawing/>
                    <span data-sample="body"></span>
                    <HeadDrawing/>
                </span>
            </PictureChoice>
        }
    };
    let food = move |food: Food| {
        view! {
            <PictureChoice
                group="snake-food"
                name=move || context.strings().food_kinds[food as usize]
                is_chosen=move || choices.in_force.get().food.unwrap_or_default() == food
                on_choose=move || choices.choose(&|own| (own.food, own.colours[1]) = (Some(food), None))
            >
                <span class="snake-swatch" data-food=food.name()>
                    <span data-sample="food"></span>
                </span>
            </PictureChoice>
        }
    };
    view! {
        <Pictures title=move || context.strings().skin>{Skin::ALL.into_iter().map(skin).collect_view()}</Pictures>
        <Pictures title=move || context.strings().food_kind>{Food::ALL.into_iter().map(food).collect_view()}</Pictures>
    }
}

#[component]
fn Pictures(#[prop(into)] title: Signal<&'static str>, children: Children) -> impl IntoView {
    view! {
        <fieldset class="snake-pictures">
            <legend class="snake-pictures-title">{title}</legend>
            {children()}
        </fieldset>
    }
}

/// A radio button that is seen only as its picture.
#[component]
fn PictureChoice(
    group: &'static str,
    #[prop(into)] name: Signal<&'static str>,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="snake-picture" title=name>
            <input
                class="snake-picture-input"
                type="radio"
                name=group
                aria-label=name
                prop:checked=is_chosen
                on:change=move |_| on_choose.run(())
            />
            {children()}
        </label>
    }
}
