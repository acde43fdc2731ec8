" SPIR-V assembly.
if exists('b:current_syntax')
  finish
endif

syntax match spvasmEnumerant /\v<\a\w*/
syntax match spvasmOpcode /\v<Op\u\w*/
syntax match spvasmNumber /\v-?<\d[0-9a-fA-Fxp.+-]*/
syntax match spvasmId /%\w\+/
syntax match spvasmComment /;.*/
syntax region spvasmString start=/"/ skip=/\\./ end=/"/ oneline

highlight default link spvasmEnumerant Special
highlight default link spvasmOpcode Keyword
highlight default link spvasmNumber Number
highlight default link spvasmId Identifier
highlight default link spvasmComment Comment
highlight default link spvasmString String

let b:current_syntax = 'spvasm'
