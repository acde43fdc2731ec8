use expect_test::expect;

use super::check_compute;

#[test]
fn a_parameter_block_is_split_into_its_data_and_its_resources() {
    check_compute(
        "struct Layer { StructuredBuffer<int> weights[2]; int bias; }
        struct Net { Layer layers[3]; }
        ParameterBlock<Net> net;",
        "data[0] = net.layers[data[1]].weights[1][0] + net.layers[2].bias;",
        expect![[r#"
            struct Layer { bias: int }
            struct Net { layers: Layer[3] }

            uniform @data: RWStructuredBuffer<int> [set 0 binding 0]
            uniform @net: ParameterBlock<Net> [set 1 binding 0]
            uniform @net_layers_weights: StructuredBuffer<int>[6] [set 1 binding 1]

            entry compute "main" threads(1, 1, 1)
            fn main() {
              %0: RWStructuredBuffer<int> = load @data
              %1: &int = %0[0u]
              %2: RWStructuredBuffer<int> = load @data
              %3: &int = %2[1u]
              %4: int = load %3
              %5: uint = convert %4
              %6: uint = %5 * 2u
              %7: uint = %6 + 1u
              %8: &StructuredBuffer<int> = @net_layers_weights[%7]
              %9: StructuredBuffer<int> = load %8
              %10: &int = %9[0u]
              %11: int = load %10
              %12: ParameterBlock<Net> = load @net
              %13: &Net = content %12
              %14: &Layer[3] = %13.layers
              %15: &Layer = %14[2]
              %16: &int = %15.bias
              %17: int = load %16
              %18: int = %11 + %17
              store %1, %18
            }
        "#]],
    );
}

#[test]
fn loose_uniforms_share_a_buffer_that_keeps_the_unused_ones() {
    check_compute(
        "uniform float unused; uniform int offset;",
        "data[0] = offset;",
        expect![[r#"
        struct GlobalParams { unused: float, offset: int }

        uniform @globalParams: ConstantBuffer<GlobalParams> [set 0 binding 0]
        uniform @data: RWStructuredBuffer<int> [set 0 binding 1]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          %2: ConstantBuffer<GlobalParams> = load @globalParams
          %3: &GlobalParams = content %2
          %4: &int = %3.offset
          %5: int = load %4
          store %1, %5
        }
    "#]],
    );
}

#[test]
fn calls_that_differ_only_in_an_index_share_a_copy() {
    check_compute(
        "StructuredBuffer<int> tables[4]; StructuredBuffer<int> other; int first(StructuredBuffer<int> table) { return table[0]; }",
        "data[0] = first(tables[1]) + first(tables[2]) + first(other);",
        expect![[r#"
            uniform @data: RWStructuredBuffer<int> [set 0 binding 0]
            uniform @tables: StructuredBuffer<int>[4] [set 0 binding 1]
            uniform @other: StructuredBuffer<int> [set 0 binding 2]

            fn first(%table_index: int) -> int {
              %0: &StructuredBuffer<int> = @tables[%table_index]
              %1: StructuredBuffer<int> = load %0
              %2: &int = %1[0u]
              %3: int = load %2
              return %3
            }

            fn first_1() -> int {
              %0: StructuredBuffer<int> = load @other
              %1: &int = %0[0u]
              %2: int = load %1
              return %2
            }

            entry compute "main" threads(1, 1, 1)
            fn main() {
              %0: RWStructuredBuffer<int> = load @data
              %1: &int = %0[0u]
              %2: int = call first(1)
              %3: int = call first(2)
              %4: int = %2 + %3
              %5: int = call first_1()
              %6: int = %4 + %5
              store %1, %6
            }
        "#]],
    );
}

#[test]
fn a_resource_is_followed_through_a_local_struct_and_a_result() {
    check_compute(
        "struct Cursor { RWStructuredBuffer<int> buffer; int at; [mutating] void put(int x) { buffer[at++] = x; } }
        Cursor start() { return { data, 4 }; }",
        "var cursor = start(); cursor.put(7); cursor.put(8);",
        expect![[r#"
            uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

            entry compute "main" threads(1, 1, 1)
            fn main() {
              %0: RWStructuredBuffer<int> = load @data
              %1: &int = %0[4u]
              store %1, 7
              %2: RWStructuredBuffer<int> = load @data
              %3: &int = %2[5u]
              store %3, 8
            }
        "#]],
    );
}

#[test]
fn a_resource_chosen_at_run_time_is_used_under_a_switch() {
    check_compute(
        "StructuredBuffer<int> left; StructuredBuffer<int> right;",
        "var side = left; if (data[0] > 0) side = right; data[1] = side[2];",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]
        uniform @left: StructuredBuffer<int> [set 0 binding 1]
        uniform @right: StructuredBuffer<int> [set 0 binding 2]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %side: &uint2 = local
          store %side, uint2(0u, 0u)
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          %2: int = load %1
          %3: bool = %2 > 0
          if %3 {
            store %side, uint2(1u, 0u)
          }
          %4: RWStructuredBuffer<int> = load @data
          %5: &int = %4[1u]
          %6: uint2 = load %side
          %7: uint = %6[0]
          %8: StructuredBuffer<int> = load @left
          %9: &int = %8[2u]
          %10: StructuredBuffer<int> = load @right
          %11: &int = %10[2u]
          %12: &int = local
          'switch: switch %7 {
          case 0:
            %13: int = load %9
            store %12, %13
            break 'switch
          case 1, default:
            %14: int = load %11
            store %12, %14
            break 'switch
          }
          %15: int = load %12
          store %5, %15
        }
    "#]],
    );
}

#[test]
fn a_resource_that_is_never_assigned_is_an_error() {
    check_compute(
        "",
        "StructuredBuffer<int> nowhere; data[0] = nowhere[0];",
        expect!["E55200: this `StructuredBuffer<int>` is never given a shader parameter to stand for"],
    );
}

#[test]
fn a_shared_variable_is_reached_by_a_copy_and_not_through_a_pointer() {
    check_compute(
        "groupshared int counts[8]; void bump(inout int count) { InterlockedAdd(count, 1); }",
        "bump(counts[data[0]]);",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]
        group_shared @counts: int[8]

        fn bump(%count_index: int) {
          %0: &int = @counts[%count_index]
          %1: int = atomic add(%0, 1, 0)
        }

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          %2: int = load %1
          call bump(%2)
        }
    "#]],
    );
}
