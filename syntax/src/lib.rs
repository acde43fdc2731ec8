//! Lexer, preprocessor and lossless parser for Slang and HLSL.
