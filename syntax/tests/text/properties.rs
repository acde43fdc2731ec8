//! Seeded random texts: nothing panics, the tree gives the text back, and every range stays inside its file.

use fastrand::Rng;
use syntax::{PreprocessedText, Sources, TextRange, TextSize};

use crate::Files;

const FRAGMENTS: &str = "\n#define A |\n#define B(x) |\n#define C(x, ...) |\n#undef A\n|\n#if |\n#ifdef A\n|\n#elif |\
    \n#else\n|\n#endif\n|\n#endif\n|\n#include \"1\"\n|\n#include <2>\n|\n#include |\n#line |\n#pragma once\n|\
    \n#pragma warning(|push|suppress:|A|A|A|B(|B(|B|C(|x|x|__VA_ARGS__|__VA_OPT__(|__LINE__|__FILE__|defined|#|##|(|)|)|)|,|;|{|}|\
    [|<|>|>>|=|/|*|.|\\|\\\n|\\\r\n|\n|\n|\r| | | |\t|//|/*|*/|\"|'|R\"|R\"(|0|1|0x|1.e|é|\u{feff}|\0|int |struct |if ";

fn random_text(rng: &mut Rng, fragments: &[&str]) -> String {
    (0..rng.usize(..60)).map(|_| fragments[rng.usize(..fragments.len())]).collect()
}

fn check(files: &Files) {
    let is_inside =
        |file, range: TextRange| files.lexed(file).text().get(std::ops::Range::<usize>::from(range)).is_some();
    for (file, parse) in files.parses() {
        let text = files.lexed(file).text();
        assert_eq!(parse.file_text(), text);
        assert!(parse.errors().iter().all(|error| is_inside(error.at.file, error.at.range)), "{text:?}");
        let links = parse.includes().iter().map(|link| link.range);
        let mut ranges =
            links.chain(parse.macro_uses().iter().map(|it| it.call)).chain(parse.inactive_ranges().to_vec());
        assert!(ranges.all(|range| is_inside(file, range)), "{text:?}");
        for element in parse.syntax().descendants_with_tokens() {
            let (range, origin) = (element.text_range(), parse.origin(element.text_range()));
            assert!(is_inside(file, parse.file_range(range)) && is_inside(origin.file, origin.range), "{text:?}");
            if let Some(token) = element.into_token().filter(|token| !token.kind().is_trivia())
                && parse.is_written(range)
                && origin.file == file
            {
                assert!(parse.tokens_at(origin.range.start()).contains(&token), "{token:?} in {text:?}");
            }
        }
        for offset in (0..=text.len() as u32 + 1).map(TextSize::new) {
            assert!(parse.expansion_at(offset).is_none_or(|(call, _)| call.contains_inclusive(offset)), "{text:?}");
        }
    }
    let printed = PreprocessedText::new(&files.plan(), files);
    assert!(printed.line_origins.iter().all(|(line, _)| (*line as usize) < printed.text.lines().count()));
}

#[test]
fn random_texts_give_faithful_trees() {
    let fragments: Vec<_> = FRAGMENTS.split('|').collect();
    for seed in 0..2000 {
        let mut rng = Rng::with_seed(seed);
        let texts = [(); 3].map(|()| random_text(&mut rng, &fragments));
        check(&Files::new(&texts.each_ref().map(String::as_str)));
    }
}
