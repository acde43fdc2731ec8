//! Usage: how each word is used in the text around the cursor.
//!
//! Code repeats itself, so a word that was used nearby, or after the same tokens, is likely to be wanted again. Only raw
//! tokens are read, and a bounded number of them. The word that is being typed is no evidence of anything.

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{RawToken, SyntaxKind as K, TextSize};

use super::{List, Slot};

/// How many tokens are read on each side of the cursor.
const WINDOW: usize = 4000;
/// The most tokens that are compared on one side of a use.
const MAX_CONTEXT: usize = 6;
/// What a use right beside the cursor counts, and the distance in tokens at which it counts half of that.
const NEAREST: f32 = 4.0;
const HALF_DISTANCE: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub count: f32,
    /// The uses, each counted by how near it is.
    pub nearness: f32,
    /// The uses that follow the same token as the cursor, and the same two.
    pub after_same_token: f32,
    pub after_same_pair: f32,
    /// The longest run of tokens before a use that is also before the cursor.
    pub same_before: usize,
    /// The same for the tokens after a use, as far as the cursor's line goes.
    pub same_after: usize,
    /// Where the last use above the cursor starts, and how many tokens away that is.
    pub last: Option<(TextSize, usize)>,
    pub is_in_statement: bool,
}

impl<'db> List<'db> {
    /// Of the items. After a `.` only the uses that follow one count, and elsewhere only the others.
    pub(super) fn usages(&self) -> FxHashMap<&'db str, Usage> {
        let (source, start) = (self.source, self.result.range.start());
        let end = self.word.map_or(start, |word| word.range.end());
        let mut tokens: Vec<_> = source.raw_tokens_before(start).take(WINDOW).collect();
        tokens.reverse();
        let cursor = tokens.len();
        tokens.extend(source.raw_tokens_after(end).take(WINDOW));
        let (before, after) = tokens.split_at(cursor);
        let rest_of_line = &after[..after.iter().take(MAX_CONTEXT).take_while(|it| !it.starts_line).count()];
        let statement = before.iter().rposition(|it| matches!(it.kind, K::Semicolon | K::LBrace | K::RBrace));
        let is_same = |(left, right): &(&&RawToken, &&RawToken)| {
            left.kind == right.kind && source.text(left.range) == source.text(right.range)
        };

        let labels: FxHashSet<_> = self.result.items.iter().map(|item| item.label.as_str()).collect();
        let mut usages = FxHashMap::<_, Usage>::default();
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == K::Ident) {
            let (leading, trailing) = match index.checked_sub(cursor) {
                None => (&before[..index], &before[index + 1..]),
                Some(index) => (&after[..index], &after[index + 1..]),
            };
            let is_member = leading.last().is_some_and(|it| matches!(it.kind, K::Dot | K::Arrow | K::ColonColon));
            let word = source.text(token.range);
            if is_member != (self.slot == Slot::Member) || !labels.contains(word) {
                continue;
            }
            let same_before =
                leading.iter().rev().zip(before.iter().rev()).take(MAX_CONTEXT).take_while(is_same).count();
            let same_after = trailing.iter().zip(rest_of_line).take_while(is_same).count();
            let distance = index.abs_diff(cursor);

            let usage = usages.entry(word).or_default();
            usage.count += 1.0;
            usage.nearness += NEAREST * HALF_DISTANCE / (HALF_DISTANCE + distance as f32);
            usage.after_same_token += f32::from(same_before >= 1);
            usage.after_same_pair += f32::from(same_before >= 2);
            usage.same_before = usage.same_before.max(same_before);
            usage.same_after = usage.same_after.max(same_after);
            if index < cursor {
                usage.last = Some((token.range.start(), distance));
                usage.is_in_statement = statement.is_none_or(|start| start < index);
            }
        }
        usages
    }
}
