//! A test shader, whose `//@` directives say what compiling and running it must give. `docs/testing.md` lists them.
//!
//! Nothing here knows how a shader is run, so the same files can judge any way of running one.

mod assertion;
mod picture;
mod resource;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

pub use assertion::{Assertion, AssertionKind};
pub use picture::Picture;
pub use resource::Resource;
use words::Word;

const SOURCE_EXTENSIONS: [&str; 13] =
    ["slang", "hlsl", "vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh", "rgen", "rint", "rchit"];
const TARGETS: [&str; 7] = ["spirv", "hlsl", "glsl", "wgsl", "metal", "cuda", "cpp"];

#[derive(Default)]
pub struct ShaderCase {
    pub path: PathBuf,
    pub flags: Vec<String>,
    /// The targets that cannot express the shader. They must refuse it with an error.
    pub refused_by: Vec<String>,
    pub resources: Vec<Resource>,
    pub picture: Option<Picture>,
    /// If not empty, the only targets that are tried.
    only: Vec<String>,
    assertions: Vec<Assertion>,
}

impl ShaderCase {
    /// The cases under `folder`. A file whose name starts with `_` is only there to be imported or included.
    pub fn all(folder: &Path) -> Vec<Self> {
        let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        let is_case = |path: &Path| {
            path.extension().is_some_and(|it| SOURCE_EXTENSIONS.iter().any(|known| it == *known))
                && !path.file_name().unwrap().to_string_lossy().starts_with('_')
        };
        let cases = |path: PathBuf| {
            if path.is_dir() {
                Self::all(&path)
            } else {
                is_case(&path).then(|| Self::read(path)).into_iter().collect()
            }
        };
        paths.into_iter().flat_map(cases).collect()
    }

    pub fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let mut case = Self { path, ..Self::default() };
        for (index, line) in text.lines().enumerate() {
            if let Some((code, directive)) = line.split_once("//@") {
                case.add_directive(directive, (!code.trim().is_empty()).then_some(index + 1));
            }
        }
        for resource in &mut case.resources {
            resource.words.resize(resource.words.len().max(resource.expected.len()), 0);
        }

        let path = case.path.display();
        for target in case.only.iter().chain(&case.refused_by) {
            assert!(TARGETS.contains(&target.as_str()), "`{target}` in {path} is not a target");
        }
        for target in case.assertions.iter().flat_map(|assertion| &assertion.targets) {
            assert!(case.is_for(target), "`{target}` is not a target of {path}");
        }
        let expects = case.resources.iter().any(|resource| !resource.expected.is_empty())
            || case.picture.as_ref().is_some_and(Picture::expects_pixels);
        assert!(expects || !case.is_executed(), "{path} is run but expects nothing");
        case
    }

    /// `line` is where the directive stands, if that is after code.
    fn add_directive(&mut self, directive: &str, line: Option<usize>) {
        let (head, body) = directive.split_once(':').unwrap_or_else(|| panic!("no colon in `{directive}`"));
        let items = body.split_whitespace().map(str::to_owned);
        let assertion = |kind, targets: &[&str]| {
            assert!(!targets.is_empty() && !body.trim().is_empty(), "`{directive}` needs targets and a pattern");
            let targets = targets.iter().map(|&target| target.to_owned()).collect();
            Assertion { kind, targets, pattern: body.trim().to_owned(), line }
        };
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["flags"] => self.flags.extend(items),
            ["only"] => self.only.extend(items),
            ["refused-by"] => self.refused_by.extend(items),

            ["has", ref targets @ ..] => self.assertions.push(assertion(AssertionKind::Has, targets)),
            ["lacks", ref targets @ ..] => self.assertions.push(assertion(AssertionKind::Lacks, targets)),
            ["refuses", ref targets @ ..] => self.assertions.push(assertion(AssertionKind::Refuses, targets)),

            ["given", name] => self.resource(name).words.extend(Word::parse_all(body).into_iter().map(Word::bits)),
            ["expect", name] => self.resource(name).expected.extend(Word::parse_all(body)),
            ["texture", name] => self.resource(name).image = Some(resource::parse_image(body)),
            ["sampler", name] => self.resource(name).sampler = Some(resource::parse_sampler(body)),

            ["draw", size] => self.picture = Some(Picture::parse(size, body)),
            ["attribute", location] => self.picture().add_attribute(location, body),
            ["target", index] => self.picture().expect_target(index, body),
            ["depth"] => self.picture().expect_depth(body),
            _ => panic!("unknown directive `{head}` in {}", self.path.display()),
        }
    }

    /// Leaves the results and the refusals to be checked.
    pub fn add_flag_that_changes_text(&mut self, flag: &str) {
        self.flags.push(flag.to_owned());
        self.assertions.retain(|assertion| assertion.kind == AssertionKind::Refuses);
    }

    pub fn is_for(&self, target: &str) -> bool {
        if self.only.is_empty() { TARGETS.contains(&target) } else { self.only.iter().any(|only| only == target) }
    }

    /// Otherwise it is only compiled and validated.
    pub fn is_executed(&self) -> bool {
        !self.resources.is_empty() || self.picture.is_some()
    }

    pub fn assertions(&self, kind: AssertionKind, target: &str) -> impl Iterator<Item = &Assertion> {
        self.assertions.iter().filter(move |it| it.kind == kind && it.targets.iter().any(|it| it == target))
    }

    fn resource(&mut self, name: &str) -> &mut Resource {
        let index = self.resources.iter().position(|resource| resource.name == name).unwrap_or_else(|| {
            self.resources.push(Resource { name: name.to_owned(), ..Resource::default() });
            self.resources.len() - 1
        });
        &mut self.resources[index]
    }

    fn picture(&mut self) -> &mut Picture {
        self.picture.as_mut().unwrap_or_else(|| panic!("`draw` must come first in {}", self.path.display()))
    }
}

fn number(text: &str) -> u32 {
    text.parse().unwrap_or_else(|_| panic!("`{text}` is not a count"))
}

/// Such as `4x2`. The lengths that are left out are 1.
fn size<const AXES: usize>(text: &str) -> [u32; AXES] {
    let lengths: Vec<_> = text.split('x').map(number).collect();
    assert!(lengths.len() <= AXES, "`{text}` has too many axes");
    std::array::from_fn(|axis| lengths.get(axis).copied().unwrap_or(1))
}
