//! `slang-analyzer unknown-types`: lists expressions that have the error type in programs that have no error. That type
//! silences diagnostics, so each such expression is a gap in the analysis.

use hir::diagnostic::Diagnostic;

use super::check::check_all;
use super::invocation::{Invocation, Manner};
use super::report::count;
use super::{Arguments, Failure, Outcome, print};

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let mut invocation = Invocation::new(Manner::Own, arguments)?;
    let modules = invocation.modules()?;
    let of_projects = invocation.project_diagnostics(&modules)?;
    let checked = check_all(&mut invocation, &modules, None)?;
    let (db, mut reporter) = (&*invocation.db, invocation.reporter(std::io::stderr()));
    reporter.report(&of_projects)?;
    let (mut clean, mut unknown, mut total) = (0, 0, 0);
    let mut text = String::new();
    for (&module, (diagnostics, _)) in modules.iter().zip(checked) {
        if !diagnostics.iter().any(Diagnostic::is_error) {
            let (places, expressions) = hir::unknown_types(db, module);
            text.extend(places.iter().map(|&place| reporter.place(place) + "\n"));
            (clean, unknown, total) = (clean + 1, unknown + places.len(), total + expressions);
        }
    }
    let share = 100.0 * unknown as f64 / total.max(1) as f64;
    let (clean, faulty) = (count(clean, "module"), modules.len() - clean);
    text += &format!(
        "{unknown} of {total} expressions ({share:.3}%) have no type in {clean}; {faulty} with errors left out\n"
    );
    print(text.as_bytes())?;
    Ok(reporter.outcome())
}
