//! What an edit cache reuses never shows: after each random edit, tokens and tree are those of a fresh start.

use std::sync::Arc;

use fastrand::Rng;
use syntax::{Directives, EditCache, FileId, IncludePlan, Lexed, Options, Parse, ResolvedInclude, Sources, SyntaxKind};

const PROGRAM: &str = "\
#define TWICE(x) x + x
struct Light { float3 colour; float power() { return TWICE(colour.x) * 0.5; } };
/* Between. */ static const int SIDES = 4;
#if SIDES
vector<vector<int, 2>, 2> unused;
#endif
float shade(Light light)
{
    for (int side = 0; side < SIDES; side++) { light.colour *= float3(1, 2, side); } // é
    return light.power();
}
";

const FRAGMENTS: &str = "|||x|1|.|;|,|(|)|{|}|{}|<|>|>>| |\n|\r|\\\n|//|/*|*/|\"|#|é|TWICE|\n#if 0\n|\n#endif\n|int y;";

struct Edited<'a> {
    cache: &'a EditCache,
    lexed: Arc<Lexed>,
    directives: Directives,
}

impl Sources for Edited<'_> {
    fn directives(&self, _: FileId) -> &Directives {
        &self.directives
    }

    fn lexed(&self, _: FileId) -> &Lexed {
        &self.lexed
    }

    fn edit_cache(&self, _: FileId) -> Option<&EditCache> {
        Some(self.cache)
    }

    fn path(&self, _: FileId) -> String {
        String::new()
    }

    fn resolve_include(&self, _: &[FileId], path: &str, _: bool) -> Result<ResolvedInclude, String> {
        Err(format!("cannot find `{path}`"))
    }
}

fn parse_next(cache: &EditCache, text: &str) -> Parse {
    let (lexed, fresh) = (cache.lex(text.into()), Lexed::new(text));
    assert_eq!((lexed.tokens(), lexed.directive_tokens()), (fresh.tokens(), fresh.directive_tokens()), "{text:?}");
    let sources = Edited { cache, directives: Directives::new(&lexed, FileId(0)), lexed };
    Parse::new(&IncludePlan::new(FileId(0), &Options::default(), &sources), 0, &sources)
}

#[test]
fn random_edits_give_the_trees_of_a_fresh_parse() {
    let fragments: Vec<_> = FRAGMENTS.split('|').collect();
    for seed in 0..400 {
        let (mut rng, cache, mut text) = (Rng::with_seed(seed), EditCache::default(), PROGRAM.to_owned());
        let mut place = rng.usize(..text.len());
        for _ in 0..10 {
            assert_eq!(parse_next(&cache, &text), syntax::parse(&text), "{text:?}");
            // Most edits are near the last, as in typing.
            place =
                if rng.u8(..4) == 0 { rng.usize(..=text.len()) } else { (place + rng.usize(..6)).saturating_sub(3) };
            let start = text.floor_char_boundary(place);
            let longest = if rng.u8(..10) == 0 { text.len() } else { 3 };
            let end = text.floor_char_boundary(start + rng.usize(..=longest));
            text.replace_range(start..end, fragments[rng.usize(..fragments.len())]);
        }
    }
}

#[test]
fn declarations_before_and_after_an_edit_keep_their_nodes() {
    let cache = EditCache::default();
    let (before, after) = (parse_next(&cache, PROGRAM), parse_next(&cache, &PROGRAM.replace("= 4", "= 2 * 3")));
    let (before, after) = (before.syntax(), after.syntax());
    let pairs = before.children().zip(after.children());
    let rebuilt: Vec<_> = pairs.filter(|(old, new)| !std::ptr::eq(&*old.green(), &*new.green())).collect();
    assert_eq!(rebuilt.iter().map(|(old, _)| old.kind()).collect::<Vec<_>>(), [SyntaxKind::VariableDecl]);
}
