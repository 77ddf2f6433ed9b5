//! Lexer, preprocessor and lossless parser for Object Pascal.
