//! Every feature, on every prefix of a file and at every offset of it.

use std::path::Path;

use hir::layout;

use super::Project;
use crate::{HintOptions, Position, TextRange, TextSize};

const TEXT: &str = r#"import lib;
#include "lib.slang"
#define GET(s, f) s.f##θ
/// Docs.
interface I { associatedtype A; int id<T>(T t = 1); }
struct S<let N : int> : I { float2 aθ : COLOR; property int p { set { } } __init() {} }
cbuffer C : register(b0) { S<2> s; }
[shader("compute")] void f(uint3 i) {
#if 0
    l: for (let v = GET(s, a);;) break l;
#endif
    g<S<1>>(s.aθ.xy[0], { 1 }, (int x) => x);
}"#;

fn ask_at(project: &Project, position: Position) {
    let db = project.db();
    let text = position.inclusion.file(db).text(db).as_deref().unwrap();
    let touches = |range: TextRange| {
        assert!(text.get(std::ops::Range::<usize>::from(range)).is_some(), "{range:?} in {text:?}");
        assert!(range.contains_inclusive(position.offset), "{range:?} misses {position:?} in {text:?}");
    };
    crate::hover(db, position, &layout::Options::default()).iter().for_each(|hover| touches(hover.range));
    crate::definition(db, position).iter().for_each(|jump| touches(jump.origin));
    crate::prepare_rename(db, position).into_iter().for_each(touches);
    crate::selection_ranges(db, position).into_iter().for_each(touches);
    if let Some(list) = crate::completions(db, position, Default::default()) {
        touches(list.range);
        list.items[0].docs(db);
    }
    if let Some(help) = crate::signature_help(db, position) {
        assert!(help.active < help.signatures.len());
    }
    let ends = (usize::from(position.offset)..=text.len()).take(8).filter(|&end| text.is_char_boundary(end));
    for end in ends {
        crate::assists(db, position.inclusion, TextRange::new(position.offset, TextSize::new(end as u32)), |_| true);
    }
    crate::expand_macro(db, position);
    crate::type_definition(db, position);
    crate::implementations(db, project, position);
    crate::references(db, project, position);
    crate::rename(db, project, position, "fresh").ok();
    crate::callers(db, project, position);
    crate::callees(db, position);
    crate::subtypes(db, project, position);
}

fn ask_about_file(project: &Project, length: TextSize) {
    let (db, inclusion, whole) = (project.db(), project.main(), TextRange::up_to(length));
    let tokens = crate::semantic_tokens(db, inclusion, whole);
    assert!(tokens.windows(2).all(|pair| pair[0].range.end() <= pair[1].range.start()));
    let symbols = crate::document_symbols(db, inclusion);
    assert!(
        symbols
            .iter()
            .all(|it| whole.contains_range(it.target.range) && it.target.range.contains_range(it.target.focus.range))
    );
    let options =
        HintOptions { deduced_types: true, parameter_names: true, offsets: true, bindings: true, ..Default::default() };
    crate::inlay_hints(db, inclusion, whole, &options);
    crate::folds(db, inclusion.file(db));
    crate::links(db, inclusion);
    crate::entry_point_lenses(db, inclusion);
    crate::fixes(db, project, inclusion, whole);
}

fn offsets() -> impl Iterator<Item = TextSize> {
    (0..=TEXT.len()).filter(|&offset| TEXT.is_char_boundary(offset)).map(|offset| TextSize::new(offset as u32))
}

fn project() -> Project {
    Project::new(&format!("{TEXT}\n//- /lib.slang\nvoid g<T>(float a, int b[1], int c) {{}}"))
}

#[test]
fn at_the_end_of_every_prefix() {
    let mut project = project();
    for offset in offsets() {
        project.0.db.set_file_text(Path::new("/main.slang"), Ok(TEXT[..offset.into()].into()));
        ask_at(&project, Position { inclusion: project.main(), offset });
        ask_about_file(&project, offset);
    }
}

#[test]
fn at_every_offset() {
    let project = project();
    offsets().for_each(|offset| ask_at(&project, Position { inclusion: project.main(), offset }));
}

#[test]
fn a_value_with_billions_of_parts_is_cut_short() {
    let level = |this: usize| {
        let part = this - 1;
        format!("struct S{this} {{ S{part} a, b; }}; static const S{this} v{this} = {{ v{part}, v{part} }};")
    };
    let levels: String = (1..=40).map(level).collect();
    let project = Project::new(&format!("typedef int S0; static const S0 v0 = 7; {levels} let last = $0v40;"));
    let hover = crate::hover(project.db(), project.cursor(), &layout::Options::default());
    assert!(format!("{hover:?}").contains("{ { 7, 7 }, { 7, 7 } }"), "{hover:?}");
}
