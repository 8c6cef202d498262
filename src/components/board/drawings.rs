//! The head and the tail in SVG. Each faces right in a cell of 100 units, where the body is 76 wide.

use leptos::prelude::*;

use super::face::Face;

/// From one side of the neck round to the other. It is wide enough to cover a bend in the cell under it.
const HEAD: &str = "M-2 15C9 15 12 2 38 2C82 2 108 10 108 50S82 98 38 98C12 98 9 85-2 85";
/// What closes the back of a head that has no body yet.
const STUB: &str = "M0 15C-16 15-24 38-40 50C-24 62-16 85 0 85";
const TAIL: &str = "M102 15C58 15 22 36-22 48Q-26 50-22 52C22 64 58 85 102 85";

#[component]
pub(crate) fn HeadDrawing(
    #[prop(into, default = Face::CALM.into())] face: Signal<Face>,
    #[prop(optional)] is_lone: Signal<bool>,
) -> impl IntoView {
    view! {
        <svg
            class="snake-drawing"
            viewBox="0 0 100 100"
            data-eyes=move || face.get().eyes
            data-gaze=move || face.get().gaze
            data-mouth=move || face.get().mouth
            data-lone=is_lone
        >
            <path data-part="impact" d="M112 12l7 20 19-11-7 20 21 9-21 9 7 20-19-11-7 20-9-38z"/>
            <path data-part="tongue" d="M100 50h25l11-8m-11 8l11 8"/>
            <path data-part="stub" d=STUB/>
            <ellipse data-part="nape" cx="0" cy="50" rx="20" ry="32"/>
            <path data-part="skull" d=HEAD/>
            <path data-part="nostrils" d="M92 41h.1M92 59h.1"/>
            <g data-part="jaw">
                <path data-part="mouth" d="M70 50C70 26 88 12 104 14C122 18 122 82 104 86C88 88 70 74 70 50z"/>
                <ellipse data-part="palate" cx="98" cy="50" rx="13" ry="15"/>
                <path data-part="fangs" d="M77 32l17 1-9-13zM77 68l17-1-9 13z"/>
            </g>
            <path data-part="whites" d="M23 27a19 19 0 1 0 38 0a19 19 0 1 0-38 0M23 73a19 19 0 1 0 38 0a19 19 0 1 0-38 0"/>
            <g data-part="pupils">
                <path data-part="pupil" d="M42 27h.1M42 73h.1"/>
                <path data-part="glint" d="M45 23h.1M45 69h.1"/>
            </g>
            <path data-part="lids" d="M46 14v26M46 60v26"/>
            <path data-part="smiles" d="M47 16q-18 11 0 22M47 62q-18 11 0 22"/>
            <path data-part="crosses" d="M34 19l16 16m0-16L34 35M34 65l16 16m0-16L34 81"/>
        </svg>
    }
    .into_any()
}

/// `trunk` is a path along the middle of the body, from where the tail begins.
#[component]
pub(crate) fn TailDrawing(#[prop(optional)] trunk: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="snake-drawing" viewBox="0 0 100 100">
            <path data-part="trunk-edge" d=trunk/>
            <path data-part="trunk" d=trunk/>
            <path data-part="tail" d=TAIL/>
            <path data-part="tail-marking" d="M66 39q9 11 0 22M34 44q5 6 0 12"/>
        </svg>
    }
    .into_any()
}
