//! Sets of capabilities, as a table with an entry for each target and stage.

use std::fmt;

use super::names::spell_features;

pub(super) const TARGETS: [&str; 10] =
    ["hlsl", "glsl", "spirv", "metal", "wgsl", "cuda", "cpp", "c", "llvm", "slangvm"];
#[rustfmt::skip]
pub(super) const STAGES: [&str; 16] = [
    "vertex", "hull", "domain", "geometry", "fragment", "compute", "raygeneration", "intersection", "anyhit",
    "closesthit", "miss", "callable", "mesh", "amplification", "node", "dispatch",
];

/// Versions and extensions of one target, as bits that `names` hands out. Each comes with those that it builds on.
pub(crate) type Features = u128;
/// The bit for the target itself, without which an entry is empty.
pub(super) const AVAILABLE: Features = 1;

/// A target and a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub(super) target: usize,
    pub(super) stage: usize,
}

impl Point {
    pub fn new(target: &str, stage: &str) -> Option<Self> {
        let position = |names: &[&str], name| names.iter().position(|&known| known == name);
        Some(Self { target: position(&TARGETS, target)?, stage: position(&STAGES, stage)? })
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..TARGETS.len()).flat_map(|target| (0..STAGES.len()).map(move |stage| Self { target, stage }))
    }

    pub fn target(self) -> &'static str {
        TARGETS[self.target]
    }

    pub fn stage(self) -> &'static str {
        STAGES[self.stage]
    }
}

/// Where something can be used, and with which features.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capabilities([[Features; STAGES.len()]; TARGETS.len()]);

/// How what is needed goes beyond what is promised, at one point.
#[derive(Clone, Copy)]
pub(crate) enum Excess {
    Target,
    Stage,
    Features(Features),
}

impl Capabilities {
    pub(super) fn from_fn(entry: impl Fn(Point) -> Features) -> Self {
        Self(std::array::from_fn(|target| std::array::from_fn(|stage| entry(Point { target, stage }))))
    }

    /// Usable everywhere, with no features.
    pub(crate) fn any() -> Self {
        Self::from_fn(|_| AVAILABLE)
    }

    pub(super) fn entry(&self, point: Point) -> Features {
        self.0[point.target][point.stage]
    }

    /// `None` where it cannot be used.
    pub(crate) fn at(&self, point: Point) -> Option<Features> {
        Some(self.entry(point)).filter(|&features| features != 0)
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.entry(point) != 0)
    }

    pub(crate) fn is_impossible(&self) -> bool {
        self.points().next().is_none()
    }

    pub(crate) fn has_target_of(&self, point: Point) -> bool {
        self.points().any(|own| own.target == point.target)
    }

    pub(crate) fn has_stage_of(&self, point: Point) -> bool {
        self.points().any(|own| own.stage == point.stage)
    }

    /// Where both can be used, with the features of both.
    pub(crate) fn and(&self, other: &Self) -> Self {
        Self::from_fn(|point| self.at(point).zip(other.at(point)).map_or(0, |(own, theirs)| own | theirs))
    }

    /// As [`Self::and`], but `self` if nothing would be left.
    pub(super) fn unless_conflicting(self, other: &Self) -> Self {
        Some(self.and(other)).filter(|both| !both.is_impossible()).unwrap_or(self)
    }

    /// Where one can be used. Where both can, it has the features of both, as in slangc.
    pub(super) fn or(&self, other: &Self) -> Self {
        Self::from_fn(|point| self.entry(point) | other.entry(point))
    }

    /// Where one can be used. Where both can, it has only the features that they share.
    pub(super) fn either(&self, other: &Self) -> Self {
        let shared = |point| self.at(point).zip(other.at(point)).map(|(own, theirs)| own & theirs);
        Self::from_fn(|point| shared(point).unwrap_or(self.entry(point) | other.entry(point)))
    }

    /// The first point of `promised` at which this cannot be used, or else at which it needs more.
    pub(crate) fn excess_over(&self, promised: &Self) -> Option<(Point, Excess)> {
        let more = |point| Some(self.entry(point) & !promised.entry(point)).filter(|&features| features != 0);
        let find = |excess: &dyn Fn(Point) -> Option<Excess>| promised.points().find_map(|it| Some((it, excess(it)?)));
        find(&|point| (!self.has_target_of(point)).then_some(Excess::Target))
            .or_else(|| find(&|point| self.at(point).is_none().then_some(Excess::Stage)))
            .or_else(|| find(&|point| more(point).map(Excess::Features)))
    }

    /// The stages, unless it has all that `other` has.
    fn limited_stages(&self, other: &Self) -> Option<Vec<&'static str>> {
        let has = |set: &Self, stage| set.has_stage_of(Point { target: 0, stage });
        let stages = || 0..STAGES.len();
        let is_limited = stages().any(|stage| has(other, stage) && !has(self, stage));
        is_limited.then(|| stages().filter(|&stage| has(self, stage)).map(|stage| STAGES[stage]).collect())
    }

    /// For a reader, without what `ordinary` has too. `None` if nothing is left to say.
    fn describe_beyond(&self, ordinary: &Self) -> Option<impl fmt::Display> {
        let of_target = |target| {
            let point =
                self.points().filter(|point| point.target == target).min_by_key(|&it| self.entry(it).count_ones())?;
            Some((point, self.entry(point) & !ordinary.entry(point) & !AVAILABLE))
        };
        let targets: Vec<_> = (0..TARGETS.len()).filter_map(of_target).collect();
        let lacks_target =
            ["hlsl", "spirv"].iter().any(|&usual| targets.iter().all(|(point, _)| point.target() != usual));
        let has_features = targets.iter().any(|&(_, features)| features != 0);
        let stages = self.limited_stages(ordinary);

        (lacks_target || has_features || stages.is_some()).then(|| {
            fmt::from_fn(move |f| {
                let spelled = targets.iter().map(|&(point, features)| match features {
                    0 => point.target().to_owned(),
                    _ => format!("{} with {}", point.target(), spell_features(point, features)),
                });
                let targets = format!("Targets: {}", Vec::from_iter(spelled).join("; "));
                let stages = stages.as_ref().map(|stages| format!("Stages: {}", stages.join(", ")));
                let parts = stages.into_iter().chain((lacks_target || has_features).then_some(targets));
                f.write_str(&Vec::from_iter(parts).join("\n\n"))
            })
        })
    }

    /// As Markdown, or `None` if it asks for nothing beyond shader model 5.
    pub fn describe(&self) -> Option<String> {
        Some(self.describe_beyond(&super::named("sm_5_0")?)?.to_string())
    }
}
