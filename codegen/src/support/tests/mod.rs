//! Holds each row to what compiling really does, and writes the rows into the docs.

mod examples;
mod flags;

use std::fmt::Write;

use expect_test::expect_file;
use hir::def::{KnownAttribute, Modifiers};
use hir::fixture::Fixture;

use super::{ALL, Support, modifiers, of_attribute, of_modifier};
use crate::{Code, Options, Target, TargetProgram};

/// The output for each of [`ALL`], or `None` where it is refused.
fn compile(source: &str, options: &Options) -> Vec<Option<Code>> {
    let fixture = Fixture::new(source);
    let (db, module) = (&fixture.db, fixture.module());
    let errors: Vec<_> = hir::module_diagnostics(db, module).into_iter().filter(|it| it.is_error()).collect();
    assert!(errors.is_empty(), "{source}\n{errors:#?}");
    let compile = |&target| TargetProgram::new(db, module, target, options.clone()).compile(db, &[]).ok();
    ALL.iter().map(|target| Some(compile(target)?.code.clone())).collect()
}

/// How `with` differs from `without`. A target that refuses the example even without is left out.
fn mismatches(name: &str, support: Support, without: &[Option<Code>], with: &[Option<Code>]) -> Vec<String> {
    let observed = |without: &Code, with: &Option<Code>| match with {
        None => "refused",
        Some(with) if with == without => "ignored",
        Some(_) => "effective",
    };
    let rows = ALL.iter().zip(without).zip(with).filter_map(|((&target, without), with)| {
        let (stated, found) =
            (verdict(support, target), without.as_ref().map_or("unavailable", |it| observed(it, with)));
        let agrees = stated == found || (found == "unavailable" && stated != "effective");
        (!agrees).then(|| format!("{name} on {target}: the row says {stated}, but it is {found}"))
    });
    rows.collect()
}

fn verdict(support: Support, target: Target) -> &'static str {
    match support {
        _ if support.refuses(target) => "refused",
        Support::PerTarget { effective, .. } if effective.contains(&target) => "effective",
        _ => "ignored",
    }
}

/// Compiles an example with and without the text between `«` and `»`, or with either side of a `¦` in it.
fn check_example(name: &str, support: Support, example: &str) -> Vec<String> {
    let variant = |is_with: bool| -> String {
        let pieces = example.split(['«', '»']).enumerate();
        let choose = |(index, piece): (usize, &str)| {
            let (without, with) = piece.split_once('¦').unwrap_or(("", piece));
            if index % 2 == 0 {
                piece
            } else if is_with {
                with
            } else {
                without
            }
            .to_owned()
        };
        pieces.map(choose).collect()
    };
    let [without, with] = [false, true].map(|is_with| compile(&variant(is_with), &Options::default()));
    mismatches(name, support, &without, &with)
}

fn assert_none(mismatches: &[String]) {
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

fn depends_on_target(support: Support) -> bool {
    matches!(support, Support::PerTarget { .. })
}

#[test]
fn each_attribute_does_what_its_row_says() {
    let attributes = KnownAttribute::ALL.iter().filter(|&&attribute| depends_on_target(of_attribute(attribute)));
    let check = |&it: &KnownAttribute| check_example(it.name(), of_attribute(it), &examples::attribute(it));
    assert_none(&attributes.flat_map(check).collect::<Vec<_>>());
}

#[test]
fn each_modifier_does_what_its_row_says() {
    let modifiers = Modifiers::all().iter().filter(|&modifier| depends_on_target(of_modifier(modifier)));
    let check = |it: Modifiers| check_example(it.word(), of_modifier(it), &examples::modifier(it));
    assert_none(&modifiers.flat_map(check).collect::<Vec<_>>());
}

#[test]
fn each_flag_does_what_its_row_says() {
    let check = |flag: flags::Flag| {
        let [without, with] = [&Options::default(), &flag.options].map(|options| compile(flag.example, options));
        mismatches(flag.name, flag.support, &without, &with)
    };
    assert_none(&flags::rows().into_iter().flat_map(check).collect::<Vec<_>>());
}

#[test]
fn the_docs_list_every_row() {
    let spell = |attribute: KnownAttribute| match attribute.library_names() {
        [name, ..] => format!("[{}]", name.replace("vk_", "vk::")),
        [] if attribute.name().starts_with("__") => attribute.name().to_owned(),
        [] => format!("layout({})", attribute.name()),
    };
    let attributes = KnownAttribute::ALL.iter().map(|&it| (spell(it), of_attribute(it)));
    let modifiers =
        modifiers::ROWS.iter().flat_map(|&(all, support)| all.iter().map(move |it| (it.word().to_owned(), support)));
    let flags = flags::rows().into_iter().map(|flag| (flag.name.to_owned(), flag.support));
    let sections =
        [("Attributes", attributes.collect()), ("Modifiers", modifiers.collect()), ("Flags", flags.collect())];

    let mut page = include_str!("introduction.md").to_owned();
    for (title, rows) in sections {
        write!(page, "\n## {title}\n\n{}", tables(&grouped(rows))).unwrap();
    }
    expect_file!["../../../../docs/target-support.md"].assert_eq(&page);
}

/// Neighbouring rows that say the same become one.
fn grouped(rows: Vec<(String, Support)>) -> Vec<(String, Support)> {
    let names =
        |rows: &[(String, Support)]| rows.iter().map(|(name, _)| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    rows.chunk_by(|a, b| a.1 == b.1).map(|rows| (names(rows), rows[0].1)).collect()
}

fn tables(rows: &[(String, Support)]) -> String {
    let list = |targets: &[Target]| targets.iter().map(|target| format!("`{target}`")).collect::<Vec<_>>().join(", ");
    let (mut per_target, mut ignored) = (String::new(), String::new());
    for (names, support) in rows {
        match *support {
            Support::PerTarget { effective, refused } => {
                writeln!(per_target, "| {names} | {} | {} |", list(effective), list(refused)).unwrap();
            }
            Support::Ignored(reason) => writeln!(ignored, "| {names} | {reason} |").unwrap(),
            Support::Language => {}
        }
    }
    let ignored =
        if ignored.is_empty() { ignored } else { format!("\n| No effect on any target | Why |\n|---|---|\n{ignored}") };
    format!("| Name | Takes effect on | Refused on |\n|---|---|---|\n{per_target}{ignored}")
}
