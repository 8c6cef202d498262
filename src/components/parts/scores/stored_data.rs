//! Saving everything to a file, restoring one, and erasing.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, Url};

use crate::browser::files;
use crate::components::notice_box::NoticeBox;
use crate::components::widgets::{Button, Confirm};
use crate::saves::{MOST_BACKUP_BYTES, RestoreError};
use crate::state::{Notices, SavedData, SnakeContext};

const FILE_NAME: &str = "snake-backup.txt";

#[component]
pub(super) fn StoredData(saved: SavedData) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let (problems, is_restored) = (Notices::new(), RwSignal::new(false));
    let report = move |outcome: Result<(), RestoreError>| {
        problems.retain(|_| false);
        is_restored.try_set(outcome.map_err(|error| problems.add(error.into())).is_ok());
    };
    view! {
        <div class="snake-actions">
            <SaveButton problems/>
            <RestoreButton on_outcome=report/>
        </div>
        <p class="snake-outcome" role="status">{move || is_restored.get().then(|| context.strings().restored)}</p>
        <NoticeBox notices=problems/>
        <EraseButton saved on_erase=move || is_restored.set(false)/>
    }
}

#[component]
fn SaveButton(problems: Notices) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let downloads = StoredValue::new(Vec::<String>::new());
    on_cleanup(move || downloads.read_value().iter().for_each(|address| drop(Url::revoke_object_url(address))));
    let save = move |_| match context.backup() {
        Some(text) => downloads.write_value().extend(files::download(FILE_NAME, &text)),
        None => problems.add(RestoreError::TooLarge.into()),
    };
    view! { <Button label=move || context.strings().save_backup on:click=save/> }
}

#[component]
fn RestoreButton(#[prop(into)] on_outcome: Callback<Result<(), RestoreError>>) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let picker = NodeRef::<Input>::new();
    let restore = async move |file: File| {
        // One byte past the limit is enough to refuse a file of any size.
        let bytes = files::read(&file, MOST_BACKUP_BYTES + 1).await.or(Err(RestoreError::NotABackup));
        on_outcome.try_run(bytes.and_then(|bytes| context.restore(&bytes)));
    };
    view! {
        <Button label=move || context.strings().restore_backup on:click=move |_| picker.get().into_iter().for_each(|picker| picker.click())/>
        <input
            type="file"
            hidden
            node_ref=picker
            on:change:target=move |event| {
                if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                    spawn_local(async move { restore(file).await });
                }
                // Otherwise picking the same file again would not count as a change.
                event.target().set_value("");
            }
        />
    }
}

#[component]
fn EraseButton(saved: SavedData, #[prop(into)] on_erase: Callback<()>) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let is_asking = RwSignal::new(false);
    let erase = move || {
        saved.erase();
        context.choices.forget();
        on_erase.run(());
    };
    view! {
        <div class="snake-actions">
            <Button label=move || context.strings().erase on:click=move |_| is_asking.set(true)/>
        </div>
        <Confirm
            open=is_asking
            title=move || context.strings().erase
            detail=move || context.strings().erase_warning
            no=move || context.strings().cancel
            yes=move || context.strings().erase
            on_yes=erase
        />
    }
}
