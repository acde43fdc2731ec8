//! The layout view of a program, for the previews and the command line.

use codegen::{EntryRequest, Error, Target};
use hir::File;
use ide::layout_view::LayoutView;

use crate::program::Program;

/// One target for each way of laying a program out, with the name under which a user knows that way.
pub const LAYOUT_TARGETS: [(Target, &str); 7] = [
    (Target::Spirv, "Vulkan"),
    (Target::Hlsl, "Direct3D"),
    (Target::Metal, "Metal"),
    (Target::Wgsl, "WGSL"),
    (Target::Glsl, "GLSL"),
    (Target::Cuda, "CUDA"),
    (Target::Cpp, "CPU"),
];

/// The entry of [`LAYOUT_TARGETS`] whose layout `target` shares.
pub fn layout_target(target: Target) -> (Target, &'static str) {
    let alike = LAYOUT_TARGETS.into_iter().filter(|(listed, _)| listed.api() == target.api());
    alike.min_by_key(|&(listed, _)| listed != target).unwrap_or(LAYOUT_TARGETS[0])
}

/// The first line of the view as text.
pub fn layout_title(target: Target) -> String {
    let (target, label) = layout_target(target);
    format!("Layout for {label} (-target {target})")
}

impl Program<'_> {
    /// The target that the options name, or else the usual one of the program's language.
    pub fn default_layout_target(&self) -> Target {
        let is_for_direct3d = self.module.dialect(self.db).rules().layout.is_usually_for_direct3d;
        let usual = if is_for_direct3d { Target::Hlsl } else { Target::Spirv };
        let named = self.build.codegen.layout_of.or(self.build.targets.first().copied());
        layout_target(named.unwrap_or(usual)).0
    }

    /// That of every pass, unless the options name entry points. The program must be free of errors.
    pub fn layout_view(&self, target: Target, file: File) -> Result<LayoutView, Error> {
        let passes = if self.build.entries.is_empty() { self.module.programs(self.db) } else { vec![self.module] };
        let mut view = LayoutView::default();
        for (&module, number) in passes.iter().zip(1..) {
            let prefix = if passes.len() > 1 { format!("Pass {number}: ") } else { String::new() };
            let pass = Self { module, build: self.build.clone(), ..*self };
            view.append(&prefix, pass.layout_of_pass(target, file)?);
        }
        Ok(view)
    }

    fn layout_of_pass(&self, target: Target, file: File) -> Result<LayoutView, Error> {
        let (db, program, requested) = (self.db, self.for_target(target), self.requested_entries());
        let likely: Vec<_> = self.likely_entry_points().into_iter().map(|it| EntryRequest::of(db, it)).collect();
        // Some may be a guess, whose errors are no reason to show nothing.
        let with_likely = requested.is_empty().then(|| program.layout(db, &likely).ok());
        let layout = with_likely.flatten().map_or_else(|| program.layout(db, &requested), Ok)?;
        Ok(LayoutView::new(db, self.module, file, layout, &self.build.codegen.layout_for(db, self.module, target)))
    }
}
