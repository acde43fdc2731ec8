use expect_test::{Expect, expect};

use super::Project;
use crate::{Calls, Target};

fn check_calls(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let show = |calls: Vec<Calls>| {
        calls.iter().map(|it| format!(" {}×{}", it.other.name, it.ranges.len())).collect::<String>()
    };
    let (db, position) = (project.db(), project.cursor());
    let name = crate::callable_at(db, position).unwrap().name;
    expected.assert_eq(&format!(
        "{name} from{} to{}",
        show(crate::callers(db, &project, position)),
        show(crate::callees(db, position))
    ));
}

fn check_types(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let show = |targets: Vec<Target>| targets.iter().map(|target| format!(" {}", target.name)).collect::<String>();
    let (db, position) = (project.db(), project.cursor());
    let (above, below) = (crate::supertypes(db, &project, position), crate::subtypes(db, &project, position));
    expected.assert_eq(&format!(
        "{} under{} over{}",
        crate::type_at(db, position).unwrap().name,
        show(above),
        show(below)
    ));
}

#[test]
fn calls() {
    check_calls(
        "
        float leaf(float x) { return x; }
        float $0middle(float x) { return leaf(x) + leaf(sin(x)) * float2(x).x; }
        //- /user.slang
        import main;
        static float start = middle(0);
        float top() { return middle(1) + middle(2); }
        ",
        expect!["middle from start×1 top×2 to leaf×2 sin×1"],
    );
}

#[test]
fn types() {
    check_types(
        "
        interface IBase {}
        interface $0IShape : IBase {}
        struct Disc : IShape {}
        struct Box {}
        extension Box : IShape {}
        struct User<T : IShape> {}
        ",
        expect!["IShape under IBase over Disc Box"],
    );
    check_types("interface A {} interface B {} struct $0S : A {} extension S : B {}", expect!["S under A B over"]);
}
