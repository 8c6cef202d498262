//! A second copy of the scores, in IndexedDB. Chromium writes `localStorage` to disk up to a minute
//! late, so without it a browser that is killed could lose a new best.

use idb::builder::ObjectStoreBuilder;
use idb::{Database, TransactionMode};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_snake::{RestoreError, SnakeContext};
use wasm_bindgen::JsValue;

const DATABASE: &str = "leptos-snake";
const STORE: &str = "scores";
const KEY: &str = "page";

/// Merges the copy into the stored scores, and from then on keeps it equal to them.
#[component]
pub fn ScoreCopy() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let database = RwSignal::new_local(None::<Database>);
    spawn_local(async move {
        // A browser that refuses IndexedDB still has `localStorage`, so there is nothing to report.
        if let Ok((opened, copy)) = open().await {
            let merged = copy.map(|copy| context.restore(copy.as_bytes()));
            if merged != Some(Err(RestoreError::NewerVersion)) {
                database.set(Some(opened));
            }
        }
    });
    Effect::new(move |_| database.read().as_ref().map(|database| write(database, context.scores_backup())));
}

async fn open() -> Result<(Database, Option<String>), idb::Error> {
    let database =
        Database::builder(DATABASE).version(1).add_object_store(ObjectStoreBuilder::new(STORE)).build().await?;
    let copy = database
        .transaction(&[STORE], TransactionMode::ReadOnly)?
        .object_store(STORE)?
        .get(JsValue::from(KEY))?
        .await?;
    Ok((database, copy.and_then(|copy| copy.as_string())))
}

/// No scores means that they were erased, and then the copy goes too.
fn write(database: &Database, scores: Option<String>) -> Result<(), idb::Error> {
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
    let store = transaction.object_store(STORE)?;
    match scores {
        Some(scores) => drop(store.put(&scores.into(), Some(&KEY.into()))?),
        None => drop(store.clear()?),
    }
    transaction.commit().map(drop)
}
