" Slang contains HLSL, and Neovim has a syntax for Slang.
if exists('b:current_syntax')
  finish
endif
runtime! syntax/shaderslang.vim
let b:current_syntax = 'hlsl'
