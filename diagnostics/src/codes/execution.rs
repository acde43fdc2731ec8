//! Traps: what the interpreter and its sanitiser find by running a shader.

use crate::code::declare_codes;
use crate::example::{impossible, run};

declare_codes! {
    /// An index or an address lies outside its array or buffer. A texel outside its texture is no error: it reads as
    /// zero, and writing it does nothing.
    INDEX_OUT_OF_RANGE {
        number: 98000;
        phase: Execution;
        level: Error;
        example: run("--size output=2", r#"
            RWStructuredBuffer<uint> output;
            [numthreads(4, 1, 1)] void main(uint id : SV_GroupIndex) { output[id] = id; }
        "#);
    }

    /// A condition, an index or an output depends on a variable that was never written. Copying such a value, or
    /// computing with it to no effect, is no error.
    READ_OF_UNWRITTEN {
        number: 98001;
        phase: Execution;
        level: Error;
        example: run("", r#"
            RWStructuredBuffer<float> output;
            [numthreads(2, 1, 1)] void main(uint id : SV_GroupIndex)
            {
                float weights[2];
                weights[0] = 1;
                output[id] = weights[id];
            }
        "#);
    }

    /// Two threads access the same group-shared memory with no barrier in between, and one of them changes it. Two
    /// atomic operations do not race, and nor do two writes of the same value.
    DATA_RACE {
        number: 98002;
        phase: Execution;
        level: Error;
        example: run("", r#"
            RWStructuredBuffer<uint> output;
            groupshared uint values[2];
            [numthreads(2, 1, 1)] void main(uint id : SV_GroupIndex)
            {
                values[id] = id;
                output[id] = values[1 - id];
            }
        "#);
    }

    /// Only some threads of a group get to a barrier. The others have returned, or are in another branch or round.
    DIVERGENT_BARRIER {
        number: 98003;
        phase: Execution;
        level: Error;
        example: run("", r#"
            [numthreads(2, 1, 1)] void main(uint id : SV_GroupIndex)
            {
                if (id == 0)
                    GroupMemoryBarrierWithGroupSync();
            }
        "#);
    }

    /// A loop has not ended within the limit on steps. If it does end, raise the limit with `--max-steps`.
    STEP_LIMIT {
        number: 98004;
        phase: Execution;
        level: Error;
        example: run("--max-steps 1000", r#"
            RWStructuredBuffer<uint> output;
            [numthreads(1, 1, 1)] void main() { while (output[0] != 1) output[0] += 2; }
        "#);
    }

    /// An operation makes a NaN from operands that are none. It is reported only on request.
    NAN_PRODUCED {
        number: 98005;
        phase: Execution;
        level: Error;
        example: run("--stop-at-nan", r#"
            RWStructuredBuffer<float> output;
            [numthreads(1, 1, 1)] void main() { output[0] = sqrt(output[0] - 1); }
        "#);
    }

    /// The shader calls `abort`.
    ABORTED {
        number: 98006;
        phase: Execution;
        level: Error;
        example: run("", r#"[numthreads(1, 1, 1)] void main() { abort("no lights"); }"#);
    }

    /// The buffers and textures that the shader writes have grown past the limit on memory.
    MEMORY_LIMIT {
        number: 98007;
        phase: Execution;
        level: Error;
        example: impossible("It takes a gibibyte of memory to show.");
    }
}
