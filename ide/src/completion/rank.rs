//! Ranking: orders the items by how likely each is to be the one that is wanted.
//!
//! A score is a sum of evidence, in natural logarithms of the odds. The weights are a logistic regression over the
//! words that the ranking benchmark retypes. An editor filters one list while the word grows, so no score depends on how
//! much of the word has been typed.

use std::sync::LazyLock;

use hir::ty::Ty;
use rustc_hash::FxHashMap;
use syntax::SyntaxKind as K;

use super::usage::Usage;
use super::{Completion, List, Proximity, Slot};
use crate::SymbolKind;
use crate::base::words::parts_of;

/// The common built-in names and keywords of all dialects. Each paragraph's are a few times rarer than the last one's.
const COMMON_WORDS: &str = include_str!("common.txt");

/// How many paragraphs of [`COMMON_WORDS`] each word is above those that are not listed.
static COMMONNESS: LazyLock<FxHashMap<&str, f32>> = LazyLock::new(|| {
    let (mut levels, mut level) = (FxHashMap::default(), 1.0);
    for line in COMMON_WORDS.lines().rev() {
        level += f32::from(line.is_empty());
        levels.extend(line.split_whitespace().map(|word| (word, level)));
    }
    levels
});

mod weight {
    pub const BUILT_IN: f32 = -2.1;
    pub const COMMONNESS: f32 = 1.2;
    pub const LENGTH: f32 = -0.5;
    /// Only breaks ties, in favour of the nearer scope.
    pub const DISTANCE: f32 = -0.01;

    pub const MISSING_REQUIREMENT: f32 = 10.0;
    pub const COMPONENT: f32 = 1.0;

    pub const EXPECTED_TYPE: f32 = 1.7;
    pub const NAMES_EXPECTED_TYPE: f32 = 3.8;
    pub const OTHER_NUMBER: f32 = -1.6;
    pub const OTHER_TYPE: f32 = -0.9;
    pub const SCALAR_WITH_PARTS: f32 = -2.1;

    pub const LIKE_EXPECTED_NAME: f32 = 3.3;
    pub const LIKE_STATEMENT: f32 = 2.5;

    pub const USED: f32 = 0.4;
    pub const NEARBY: f32 = 0.8;
    pub const RECENT_BUILT_IN: f32 = 0.8;
    pub const IN_STATEMENT: f32 = 0.5;
    pub const ONLY_DECLARED: f32 = 1.3;
    pub const UNUSED_LOCAL: f32 = 1.2;
    /// The other counts overlap with these, and would count a frequent word several times over.
    pub const COUNT: f32 = -0.3;
    pub const COUNT_OF_BUILT_IN: f32 = -0.2;
    pub const SHARE_AFTER_SAME_TOKEN: f32 = -1.2;

    pub const AFTER_SAME_TOKEN: f32 = 0.7;
    pub const AFTER_SAME_PAIR: f32 = 0.3;
    pub const SAME_BEFORE: f32 = 0.2;
    pub const SAME_AFTER: f32 = 0.35;
}

/// How many tokens of the statement are compared with an item's name.
const MAX_STATEMENT_TOKENS: usize = 40;
/// The distance in tokens at which the last use of a built-in counts half.
const RECENT: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Local,
    Value,
    Function,
    Type,
    Keyword,
    Macro,
}

impl Class {
    fn of(kind: SymbolKind) -> Self {
        use SymbolKind::*;
        match kind {
            Local | Parameter => Self::Local,
            Function | Method => Self::Function,
            Struct | Interface | Enum | TypeAlias | GenericParam | Namespace => Self::Type,
            Keyword | Snippet => Self::Keyword,
            Macro => Self::Macro,
            _ => Self::Value,
        }
    }

    fn weight_in(self, slot: Slot) -> f32 {
        // In the order of the variants.
        let weights = match slot {
            Slot::Expression => [1.9, 1.3, -0.7, -2.3, -1.1, 0.8],
            Slot::Statement => [1.5, 1.8, -1.1, 0.2, -0.7, -1.8],
            Slot::Type => [-0.5, -1.2, -1.2, 0.2, 0.7, 1.0],
            Slot::Member | Slot::Word => return 0.0,
        };
        weights[self as usize]
    }

    /// Where the rest of the line is there already.
    fn weight_before(self, next: K) -> f32 {
        let [value, function, ty, keyword] = match next {
            K::RParen | K::RBracket | K::RBrace | K::Lt => return 0.0,
            K::LParen => [-3.2, 1.3, -0.5, -0.4],
            K::Dot | K::ColonColon | K::LBracket => [1.6, -0.9, 1.1, -1.0],
            K::Ident => [-1.2, -0.9, 1.1, 1.8],
            _ => [0.8, -1.0, -0.1, 0.0],
        };
        [value, value, function, ty, keyword, 0.0][self as usize]
    }
}

/// What the code around the cursor says about any item.
struct Evidence<'db> {
    slot: Slot,
    next: Option<K>,
    usages: FxHashMap<&'db str, Usage>,
    expected_type: Option<(Ty, String)>,
    expected_parts: Vec<&'db str>,
    /// The parts of the statement's words so far, each with its word.
    statement_parts: Vec<(&'db str, &'db str)>,
}

impl List<'_> {
    /// The word as it is typed comes first, and then those that start with it, as they do in most editors.
    pub(super) fn rank(&mut self) {
        let (source, typed) = (self.source, self.prefix());
        let before = source.raw_tokens_before(self.result.range.start()).take(MAX_STATEMENT_TOKENS);
        let statement = before.take_while(|token| !matches!(token.kind, K::Semicolon | K::LBrace | K::RBrace));
        let words = statement.filter(|token| token.kind == K::Ident).map(|token| source.text(token.range));
        let evidence = Evidence {
            slot: self.slot,
            next: self.next_on_line().map(|token| token.kind),
            usages: self.usages(),
            expected_type: self.expected.ty.map(|ty| (ty, source.show(ty))),
            expected_parts: self.expected.name.iter().flat_map(|name| parts_of(name.as_str())).collect(),
            statement_parts: words.flat_map(|word| parts_of(word).map(move |part| (part, word))).collect(),
        };

        // With nothing typed, a short member is no likelier than the first.
        let keeps_order = typed.is_empty() && matches!(self.slot, Slot::Member | Slot::Word);
        self.result.items.sort_by_cached_key(|item| {
            let length = if keeps_order { 0.0 } else { weight::LENGTH * (item.label.len() as f32).ln() };
            let starts_alike = item.label.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
            let thousandths = (1000.0 * (evidence.score(item) + length)) as i32;
            (item.label != typed, !item.label.starts_with(typed), !starts_alike, -thousandths)
        });
    }
}

impl Evidence<'_> {
    fn score(&self, item: &Completion) -> f32 {
        let (class, proximity) = (Class::of(item.kind), item.traits.proximity);
        let is_built_in = matches!(proximity, Proximity::Keyword | Proximity::Library)
            || item.kind == SymbolKind::Semantic
            || (self.slot == Slot::Member && proximity != Proximity::Member);
        let is_nearest = proximity == Proximity::Local;
        let by_name = match is_built_in {
            _ if is_nearest && item.snippet.is_some() => weight::MISSING_REQUIREMENT,
            // The methods of numbers, such as `mul`, are far rarer than the functions of the same names.
            true if item.kind == SymbolKind::Method && item.label.starts_with(char::is_lowercase) => weight::BUILT_IN,
            true => weight::BUILT_IN + weight::COMMONNESS * COMMONNESS.get(item.label.as_str()).unwrap_or(&0.0),
            false => self.by_likeness(&item.label),
        };

        class.weight_in(self.slot)
            + self.next.map_or(0.0, |next| class.weight_before(next))
            + weight::DISTANCE * f32::from(proximity as u8)
            + by_name
            + if is_nearest && self.slot == Slot::Member { weight::COMPONENT } else { 0.0 }
            + self.by_type(item)
            + self.usages.get(item.label.as_str()).map_or(0.0, |usage| by_usage(usage, item, is_built_in))
    }

    fn by_type(&self, item: &Completion) -> f32 {
        let is_scalar = item.traits.ty.is_some_and(|ty| ty.as_scalar().is_some());
        let has_parts = matches!(self.next, Some(K::Dot | K::LBracket));
        let fit = match (&self.expected_type, item.traits.ty) {
            (Some((_, name)), _) if *name == item.label => weight::NAMES_EXPECTED_TYPE,
            (&Some((expected, _)), Some(ty)) => fit(ty, expected),
            _ => 0.0,
        };
        fit + if is_scalar && has_parts { weight::SCALAR_WITH_PARTS } else { 0.0 }
    }

    /// Related things have related names, as in `outColor = inColor`.
    fn by_likeness(&self, label: &str) -> f32 {
        let (mut parts, mut expected, mut in_statement) = (0.0, 0.0, 0.0);
        for part in parts_of(label) {
            let is_in_other = |&(other, word): &(&str, &str)| word != label && other.eq_ignore_ascii_case(part);
            parts += 1.0;
            expected += f32::from(self.expected_parts.iter().any(|other| other.eq_ignore_ascii_case(part)));
            in_statement += f32::from(self.statement_parts.iter().any(is_in_other));
        }
        (weight::LIKE_EXPECTED_NAME * expected + weight::LIKE_STATEMENT * in_statement) / f32::max(parts, 1.0)
    }
}

/// A struct or a vector may only be the start of the expression, so it is neither here nor there.
fn fit(ty: Ty, expected: Ty) -> f32 {
    let is_number = |ty: Ty| ty.as_scalar().is_some() || ty.is_vector_or_matrix();
    let is_integer = |ty: Ty| ty.element().as_scalar().is_some_and(|scalar| scalar.is_integer());
    let has_same_shape = || ty.with_element(expected.element()) == expected;
    match () {
        _ if ty == expected || (is_integer(ty) && is_integer(expected) && has_same_shape()) => weight::EXPECTED_TYPE,
        _ if expected.is_generic() || ty.is_void() => 0.0,
        _ if !is_number(expected) || ty == expected.element() => weight::OTHER_TYPE,
        _ if !is_number(ty) || ty.element() == expected.element() || has_same_shape() => 0.0,
        _ => weight::OTHER_NUMBER,
    }
}

fn by_usage(usage: &Usage, item: &Completion, is_built_in: bool) -> f32 {
    let (last_use, distance) = usage.last.unzip();
    let by_history = match is_built_in {
        true => {
            let recency = distance.map_or(0.0, |distance| RECENT / (RECENT + distance as f32));
            weight::RECENT_BUILT_IN * recency + weight::COUNT_OF_BUILT_IN * usage.count.ln_1p()
        }
        false => {
            weight::IN_STATEMENT * f32::from(usage.is_in_statement)
                + weight::ONLY_DECLARED * f32::from(usage.count == 1.0 && last_use.is_some())
                + weight::UNUSED_LOCAL * f32::from(last_use.is_some() && last_use == item.traits.declared_at)
        }
    };
    let by_context = weight::AFTER_SAME_TOKEN * usage.after_same_token.ln_1p()
        + weight::AFTER_SAME_PAIR * usage.after_same_pair.ln_1p()
        + weight::SHARE_AFTER_SAME_TOKEN * usage.after_same_token / (usage.count + 1.0)
        + weight::SAME_BEFORE * usage.same_before as f32
        + weight::SAME_AFTER * usage.same_after as f32;

    weight::USED
        + weight::COUNT * usage.count.ln_1p()
        + weight::NEARBY * usage.nearness.ln_1p()
        + by_history
        + by_context
}
