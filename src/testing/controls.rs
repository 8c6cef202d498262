//! Finding a control as a person would: by what it is and what it is called.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::TestPage;

#[wasm_bindgen]
extern "C" {
    type Rendered;

    /// web-sys has no binding for it.
    #[wasm_bindgen(method, js_name = checkVisibility)]
    fn check_visibility(this: &Rendered) -> bool;
}

/// A kind of control, named for its ARIA role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A button, or the title of a fold.
    Button,
    /// A link.
    Link,
    /// A checkbox or a radio button.
    Checkbox,
    /// A drop-down list.
    Combobox,
    /// A field for text, a number or a colour.
    Textbox,
    /// A slider.
    Slider,
}

impl Role {
    fn selector(self) -> &'static str {
        match self {
            Self::Button => "button, summary, [role=button], input:is([type=button], [type=submit])",
            Self::Link => "a[href]",
            Self::Checkbox => "input:is([type=checkbox], [type=radio])",
            Self::Combobox => "select",
            Self::Textbox => {
                "textarea, input:not([type=button], [type=submit], [type=checkbox], [type=radio], [type=range])"
            }
            Self::Slider => "input[type=range]",
        }
    }
}

impl TestPage {
    /// The first control with this role and name that a person could reach: one that is shown, and
    /// not behind a modal dialog. Its name is its `aria-label`, its label or its text.
    ///
    /// # Panics
    ///
    /// If there is none. The message lists the names that there are.
    #[track_caller]
    pub fn control(&self, role: Role, name: &str) -> HtmlElement {
        self.control_among(&[role], name)
    }

    #[track_caller]
    pub(super) fn control_among(&self, roles: &[Role], name: &str) -> HtmlElement {
        self.check_positions();
        let selector = roles.iter().map(|role| role.selector()).collect::<Vec<_>>().join(", ");
        let top_dialog = find_all(self.element(), "dialog:modal").pop();
        let is_in_reach = |control: &HtmlElement| {
            control.unchecked_ref::<Rendered>().check_visibility()
                && !control.has_attribute("disabled")
                && top_dialog.as_ref().is_none_or(|dialog| dialog.contains(Some(control)))
        };
        let (in_reach, out_of_reach): (Vec<_>, Vec<_>) =
            find_all(self.element(), &selector).into_iter().partition(is_in_reach);
        if let Some(control) = in_reach.iter().find(|control| name_of(control) == name) {
            return control.clone();
        }
        if out_of_reach.iter().any(|control| name_of(control) == name) {
            self.fail(format!("“{name}” is hidden, disabled, folded away or behind a dialog"));
        }
        let names: Vec<_> = in_reach.iter().map(|control| name_of(control)).collect();
        self.fail(format!("no control of the roles {roles:?} is named “{name}”; there are {names:?}"))
    }
}

fn find_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let found = parent.query_selector_all(selector).expect("a valid selector");
    (0..found.length()).filter_map(|index| Some(found.item(index)?.unchecked_into())).collect()
}

fn name_of(control: &Element) -> String {
    let name = (control.get_attribute("aria-label"))
        .or_else(|| document().get_element_by_id(&control.get_attribute("aria-labelledby")?)?.text_content())
        .or_else(|| label_text(control))
        .or_else(|| control.text_content().filter(|text| !text.trim().is_empty()))
        .or_else(|| ["value", "title", "placeholder"].into_iter().find_map(|name| control.get_attribute(name)));
    name.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text of the control's `<label>`, without that of the control itself.
fn label_text(control: &Element) -> Option<String> {
    let labels: web_sys::NodeList = js_sys::Reflect::get(control, &"labels".into()).ok()?.dyn_into().ok()?;
    let text = labels.item(0)?.text_content()?;
    Some(text.replacen(&control.text_content()?, "", 1))
}
