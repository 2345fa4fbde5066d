//! What release 0.1.0 printed and stored, for a spread of commands and seeds, is still what is printed and stored.

mod common;

use common::Home;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Commands that were run one after another in one scratch folder.
#[derive(Deserialize)]
struct Transcript {
    name: String,
    /// The fixture that the data folder began as.
    data: Option<String>,
    runs: Vec<Run>,
    /// The files that they saved.
    files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Run {
    args: Vec<String>,
    input: String,
    status: i32,
    out: String,
    err: String,
}

/// Whether `now` has all that `then` had. Keys may have been added, and ids are random.
fn covers(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, value)| {
            let is_id = key == "id" || key == "profile";
            now.get(key).is_some_and(|found| is_id || covers(found, value))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| covers(now, then))
        }
        _ => now == then,
    }
}

/// `text` without what has been added since: a line of help, and the ids in links.
fn without_additions(text: &str) -> String {
    let mut text = text.replace("  review                 judge each move so far\n", "");
    while let Some(start) = text.find("&id=") {
        text.replace_range(start..start + "&id=".len() + 16, "");
    }
    text
}

/// What a review printed, without its accuracies and its words for each move, which flattered. The
/// board, the moves, and each move's values and mark in JSON are still compared.
fn without_verdicts(text: &str) -> String {
    if let Ok(Value::Object(mut object)) = serde_json::from_str(text) {
        object.remove("accuracy");
        return Value::Object(object).to_string();
    }
    let shortened = |line: &str| match line.split_once(": ") {
        Some((name, _)) if name.starts_with("Accuracy of") => name.to_owned(),
        _ if line.get(2..4) == Some(". ") => line[..9].to_owned(),
        _ => line.to_owned(),
    };
    text.lines().map(shortened).collect::<Vec<_>>().join("\n")
}

/// `argument`, but for a link of a version that was unknown then, and now is not.
fn still_unknown(argument: &str) -> &str {
    if argument == "#parlor=2" { "#parlor=99" } else { argument }
}

fn assert_same(now: &str, then: &str, context: &str) {
    match serde_json::from_str(then) {
        Ok(object @ Value::Object(_)) => {
            let found = serde_json::from_str(now).unwrap_or_default();
            assert!(covers(&found, &object), "{context}:\n{now}\nlacks some of\n{then}");
        }
        _ => assert_eq!(without_additions(now), then, "{context}"),
    }
}

#[test]
fn every_recorded_command_prints_and_stores_what_it_did() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    for line in fs::read_to_string(fixtures.join("transcripts.jsonl")).unwrap().lines() {
        let transcript: Transcript = serde_json::from_str(line).unwrap();
        let home = Home::new();
        if let Some(data) = &transcript.data {
            fs::create_dir(home.path("data")).unwrap();
            for file in fs::read_dir(fixtures.join(data)).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), home.path("data").join(file.file_name())).unwrap();
            }
        }
        for run in &transcript.runs {
            let args: Vec<&str> = run.args.iter().map(|argument| still_unknown(argument)).collect();
            let outcome = home.run(&args, &run.input);
            let context = format!("{}: {args:?}", transcript.name);
            assert_eq!(outcome.err, run.err, "{context}");
            assert_eq!(outcome.status, run.status, "{context}");
            if args.first() == Some(&"review") {
                assert_same(&without_verdicts(&outcome.out), &without_verdicts(&run.out), &context);
            } else {
                assert_same(&outcome.out, &run.out, &context);
            }
        }
        for (name, then) in &transcript.files {
            let now = fs::read_to_string(home.path(name)).unwrap();
            assert_same(&now, then, &format!("{}: {name}", transcript.name));
        }
    }
}
