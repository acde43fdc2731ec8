//! Document links on imports and includes, and code lenses on entry points and differentiable functions.

use hir::def::{KnownAttribute, Origin};
use hir::layout::entry_points;
use hir::typed::Derivative;
use hir::{Db, File, Inclusion};
use syntax::TextRange;

use crate::base::directive::Directive;
use crate::base::source::SourceView;

/// Each path and the file that it leads to, in order, those in inactive branches included.
pub fn links(db: &dyn Db, inclusion: Inclusion) -> Vec<(TextRange, File)> {
    let source = SourceView::new(db, inclusion);
    let includes = Directive::all(source.lexed).filter(|it| it.keyword == "include").map(|it| it.range.start());
    let imports = source.lexed.tokens().iter().filter(|it| it.starts_line && source.text(it.range) == "import");
    let mut readings = vec![inclusion];
    readings
        .extend(includes.chain(imports.map(|it| it.range.start())).map(|offset| source.activating(offset).inclusion));
    readings.dedup();
    let mut links: Vec<_> = readings.into_iter().flat_map(|reading| SourceView::new(db, reading).links()).collect();
    links.retain(|&(_, target)| target != source.file);
    links.sort_by_key(|(range, _)| range.start());
    links.dedup();
    links
}

#[derive(Debug, PartialEq, Eq)]
pub struct EntryPointLens {
    /// The function's name.
    pub range: TextRange,
    pub name: &'static str,
    pub stage: &'static str,
}

pub fn entry_point_lenses(db: &dyn Db, inclusion: Inclusion) -> Vec<EntryPointLens> {
    let lenses = entry_points(db, inclusion.module(db)).iter().filter_map(|entry| {
        let span = Origin::name_of(entry.function.def).span(db);
        let lens = EntryPointLens { range: span.range, name: entry.name(db).as_str(), stage: entry.stage.name() };
        (span.file == inclusion.file(db)).then_some(lens)
    });
    lenses.collect()
}

#[derive(Debug, PartialEq, Eq)]
pub struct DerivativeLens {
    /// The function's name.
    pub range: TextRange,
    pub mode: Derivative,
    /// What to compile: `bwd_diff(Light.shade)`.
    pub entry: String,
}

pub fn derivative_lenses(db: &dyn Db, inclusion: Inclusion) -> Vec<DerivativeLens> {
    let mut lenses = Vec::new();
    for &def in hir::all_declarations(db, inclusion).iter().filter(|def| def.has_concrete_derivative(db)) {
        let span = Origin::name_of(def).span(db);
        let has = |marks: &[KnownAttribute]| def.has_any_attribute(db, marks);
        let is_both_ways = has(&[KnownAttribute::Differentiable, KnownAttribute::TreatAsDifferentiable]);
        let modes = Derivative::ALL.into_iter().filter(|mode| match mode {
            Derivative::Forward => {
                is_both_ways || has(&[KnownAttribute::ForwardDifferentiable, KnownAttribute::ForwardDerivative])
            }
            Derivative::Backward => is_both_ways || has(&[KnownAttribute::BackwardDerivative]),
        });
        let lens = |mode: Derivative| DerivativeLens {
            range: span.range,
            mode,
            entry: format!("{}({})", mode.keyword(), def.qualified_name(db)),
        };
        lenses.extend(modes.filter(|_| span.file == inclusion.file(db)).map(lens));
    }
    lenses
}
