use super::extract_function;
use crate::tests::{check_assist, check_no_assist};

#[test]
fn statements_with_a_result() {
    check_assist(
        extract_function,
        "
        /// Lights a surface.
        float shade(float3 normal, float3 light)
        {
            $0// Lambert.
            let cosine = dot(normal, light);
            float level = max(cosine, 0.0);$0
            return level * 2;
        }
        ",
        "
        float extracted(float3 normal, float3 light)
        {
            // Lambert.
            let cosine = dot(normal, light);
            float level = max(cosine, 0.0);
            return level;
        }

        /// Lights a surface.
        float shade(float3 normal, float3 light)
        {
            float level = extracted(normal, light);
            return level * 2;
        }
        ",
    );
}

#[test]
fn what_is_written_goes_back() {
    check_assist(
        extract_function,
        "
        //- /main.frag
        #version 450
        float f(float weights[2], float last) {
          float sum = 0.0, first;
          $0if (sum > 0.0) first = 1.0; else first = 2.0;
          last = 3.0;
          for (int i = 0; i < 2; i++) {
            if (i > 0) break;
            sum += weights[i];
          }$0
          return sum + first + last;
        }
        ",
        "
        #version 450
        void extracted(inout float sum, out float first, out float last, float weights[2]) {
          if (sum > 0.0) first = 1.0; else first = 2.0;
          last = 3.0;
          for (int i = 0; i < 2; i++) {
            if (i > 0) break;
            sum += weights[i];
          }
        }

        float f(float weights[2], float last) {
          float sum = 0.0, first;
          extracted(sum, first, last, weights);
          return sum + first + last;
        }
        ",
    );
}

#[test]
fn several_results() {
    check_assist(
        extract_function,
        "
        //- /main.hlsl
        float f(float x)
        {
            $0const float s = sin(x);
            float c = cos(x);$0
            return s * c;
        }
        ",
        "
        void extracted(float x, out float s, out float c)
        {
            s = sin(x);
            c = cos(x);
        }

        float f(float x)
        {
            float s;
            float c;
            extracted(x, s, c);
            return s * c;
        }
        ",
    );
}

#[test]
fn returns_that_end_the_function() {
    check_assist(
        extract_function,
        "
        int f(int a)
        {
            $0if (a > 0) return 1;
            return 2;$0
        }
        ",
        "
        int extracted(int a)
        {
            if (a > 0) return 1;
            return 2;
        }

        int f(int a)
        {
            return extracted(a);
        }
        ",
    );
}

#[test]
fn a_method_that_changes_this() {
    check_assist(
        extract_function,
        "
        struct Counter
        {
            int count;
            [mutating]
            void add<T : IInteger>(T step)
            {
                $0count += step.toInt();$0
            }
        }
        ",
        "
        struct Counter
        {
            int count;
            [mutating]
            void extracted<T : IInteger>(T step)
            {
                count += step.toInt();
            }

            [mutating]
            void add<T : IInteger>(T step)
            {
                extracted<T>(step);
            }
        }
        ",
    );
}

#[test]
fn an_expression_keeps_its_derivative() {
    check_assist(
        extract_function,
        "
        [Differentiable]
        float f(float x, no_diff float k)
        {
            return x > 0 ? $0sin(x) * k$0 : 0;
        }
        ",
        "
        [Differentiable]
        float extracted(float x, no_diff float k)
        {
            return sin(x) * k;
        }

        [Differentiable]
        float f(float x, no_diff float k)
        {
            return x > 0 ? extracted(x, k) : 0;
        }
        ",
    );
}

#[test]
fn not_a_jump_across_the_edge() {
    for body in [
        "$0if (a > 0) return;$0 a++;",
        "while (a > 0) { $0if (a == 3) break;$0 a--; }",
        "while (a > 0) { $0switch (a--) { case 3: continue; }$0 }",
        "switch (a) { $0case 1: a++;$0 }",
        "outer: while (a > 0) { $0while (true) break outer;$0 }",
    ] {
        check_no_assist(extract_function, &format!("void f(int a) {{ {body} }}"));
    }
}

#[test]
fn not_a_variable_that_a_parameter_cannot_stand_for() {
    for body in [
        "const int n = 2; $0float v[n];$0",
        "$0const int n = 2;$0 float v[n];",
        "static int n = 0; $0n++;$0",
        "int n = 2; $0[ForceUnroll] for (int i = 0; i < n; i++) x++;$0",
        "{ $0int b = a; int a = b;$0 }",
        "$0float b = EvaluateAttributeAtCentroid(x);$0",
    ] {
        check_no_assist(extract_function, &format!("void f(int a, float x) {{ {body} }}"));
    }
    check_no_assist(extract_function, "void f(int a[2]) { $0a[0]$0 = 1; }");
}

#[test]
fn not_past_a_directive_that_it_depends_on() {
    check_no_assist(extract_function, "void f(int a) {\n#define STEP 2\n$0a += STEP;$0 }");
    check_no_assist(extract_function, "void f(int a) {\n#if 1\n$0a++;$0\n#endif\n}");
    check_no_assist(extract_function, "#if X\n[noinline]\n#endif\nvoid f(int a) { $0a++;$0 }");
    check_no_assist(extract_function, "#define CHECK(x)\nvoid f(int a, int b) { $0a++; CHECK(b); a++;$0 }");
}
