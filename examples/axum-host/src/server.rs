//! Serves the site on loopback under a strict Content-Security-Policy. `PORT` picks the port.

use axum::Router;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum_host::App;
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos_axum::{LeptosRoutes, ResponseOptions, file_and_error_handler, generate_route_list};

fn shell(options: LeptosOptions) -> impl IntoView {
    if let (Some(nonce), Some(response)) = (use_nonce(), use_context::<ResponseOptions>()) {
        let policy = format!(
            "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src 'nonce-{nonce}'"
        );
        response.insert_header(CONTENT_SECURITY_POLICY, policy.parse().expect("a nonce is plain ASCII"));
    }
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8"/>
                <meta name="viewport" content="width=device-width, initial-scale=1"/>
                <title>"A site with a snake"</title>
                <HydrationScripts options/>
            </head>
            <body>
                <App/>
            </body>
        </html>
    }
}

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let options = LeptosOptions::builder().output_name("axum_host").site_root("site").build();
    let for_shell = options.clone();
    let site = Router::new()
        .leptos_routes(&options, generate_route_list(App), move || shell(for_shell.clone()))
        .fallback(file_and_error_handler(shell))
        .with_state(options);
    let port = std::env::var("PORT").unwrap_or_else(|_| "3000".into());
    let listener = tokio::net::TcpListener::bind(format!("127.0.0.1:{port}")).await?;
    println!("http://{}/", listener.local_addr()?);
    axum::serve(listener, site).await
}
