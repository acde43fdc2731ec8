//! End-to-end tests of the slang-analyzer binary.
