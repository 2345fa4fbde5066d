//! The web build's files: compressed, with cache headers, and none from outside their folder.

use crate::text::{self, Language, Message};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT_LANGUAGE, CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

/// A release's files lie in a folder named by this many digits of their hash, so they never change.
const RELEASE_DIGITS: usize = 12;

/// Answers all requests but those for rooms and health, from `folder` if there is one.
pub fn router(folder: Option<&Path>, data: &Path) -> Result<Router, Message> {
    let Some(folder) = folder else {
        return Ok(Router::new().route("/", get(signpost)).fallback(async || not_found()));
    };
    let failure = |cause: Message| text::serve_bad_site(folder.display().to_string(), cause);
    let root =
        folder.canonicalize().map_err(|error| failure(Message::verbatim(error.to_string())))?;
    let data = std::path::absolute(data).unwrap_or_default();
    let existing = data.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
    if !root.is_dir() {
        return Err(failure(text::serve_site_no_folder()));
    } else if existing.is_some_and(|existing| existing.starts_with(&root)) {
        return Err(failure(text::serve_site_holds_data()));
    }
    Ok(Router::new()
        .fallback_service(ServeDir::new(&root))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(root, guard)))
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, format!("{}\n", text::serve_not_found().english())).into_response()
}

/// `ServeDir` refuses `..`, but would follow a symbolic link anywhere.
async fn guard(State(root): State<PathBuf>, request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
    let path = path.trim_start_matches('/');
    // On Windows these would name another drive or machine.
    if path.contains([':', '\\']) {
        return not_found();
    }
    let found = tokio::fs::canonicalize(root.join(path)).await;
    if !found.is_ok_and(|file| file.starts_with(&root)) {
        return not_found();
    }
    let is_of_release = path.split_once('/').is_some_and(|(folder, _)| {
        folder.len() == RELEASE_DIGITS && folder.bytes().all(|byte| byte.is_ascii_hexdigit())
    });
    let mut response = next.run(request).await;
    let is_lasting = is_of_release && response.status().as_u16() < 400;
    let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// What a browser finds at a room's link where there is no site.
async fn signpost(headers: HeaderMap) -> Html<String> {
    let tags = headers.get(ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
    let language = Language::preferred(tags.split([',', ';']).map(str::trim));
    let [advice, open] = text::in_language(language, || {
        [text::serve_no_site(), text::serve_open_in_parlor()].map(|words| words.to_string())
    });
    Html(format!(
        r#"<!doctype html><html lang="{}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Parlor</title><body dir="auto" style="font: 1.2em system-ui; max-width: 30em; margin: 3em auto; padding: 1em">
<p>{advice}<p><a id="open">{open}</a><script>document.getElementById("open").href = "parlor:" + location.href</script>
"#,
        language.code(),
    ))
}
