//! A model of VS Code's suggestions: when it asks for a list, and how it filters and sorts one.

use std::cmp::Reverse;

use end_to_end::Client;
use serde_json::{Value, json};

/// What VS Code's matcher gives for a letter at the start of a label, and for having typed the whole label.
const SAME_CASE: u32 = 7;
const OTHER_CASE: u32 = 5;
const WHOLE_LABEL: u32 = 2;

/// Types `word` at `offset`. The list is asked for at the first letter, and again only if it was empty or incomplete.
pub fn list_after_typing(client: &mut Client, file: &str, offset: usize, word: &str) -> Vec<Value> {
    let (first, rest) = word.split_at(1);
    client.splice(file, offset..offset, first);
    let (mut items, is_incomplete) = ask(client, file, offset + 1);
    client.splice(file, offset + 1..offset + 1, rest);
    if items.is_empty() || is_incomplete {
        items = ask(client, file, offset + word.len()).0;
    }

    let key = |item: &Value, field: &str| item[field].as_str().or(item["label"].as_str()).unwrap().to_owned();
    items.retain(|item| score(word, &key(item, "filterText")).is_some());
    items.sort_by_cached_key(|item| {
        (Reverse(score(word, &key(item, "filterText"))), key(item, "sortText").to_lowercase())
    });
    items
}

fn ask(client: &mut Client, file: &str, offset: usize) -> (Vec<Value>, bool) {
    let mut params = client.at_offset(file, offset);
    params["context"] = json!({ "triggerKind": 1 });
    let mut answer = client.request("textDocument/completion", params);
    let is_incomplete = answer["isIncomplete"] == true;
    let items = if answer.is_object() { answer["items"].take() } else { answer };
    (serde_json::from_value(items).unwrap_or_default(), is_incomplete)
}

/// `None` for a label that is filtered out. Scattered letters score less than a prefix in the right case does, which the
/// wanted word always has. So their own order does not matter, and they all get 0.
fn score(typed: &str, label: &str) -> Option<u32> {
    if !label.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed)) {
        let mut letters = label.chars();
        return typed.chars().all(|wanted| letters.any(|it| it.eq_ignore_ascii_case(&wanted))).then_some(0);
    }
    let letters =
        typed.bytes().zip(label.bytes()).map(|(left, right)| if left == right { SAME_CASE } else { OTHER_CASE });
    Some(letters.sum::<u32>() + if label.len() == typed.len() { WHOLE_LABEL } else { 0 })
}
