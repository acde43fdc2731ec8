//! Incremental semantic analysis of Slang and HLSL.
