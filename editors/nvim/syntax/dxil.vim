" DXIL assembly, which is LLVM's.
if exists('b:current_syntax')
  finish
endif

syntax match dxilKeyword /\v<\l\w*/
syntax match dxilType /\v<(void|half|float|double|label|i\d+)>/
syntax match dxilNumber /\v-?<\d[0-9a-fA-Fx.+-]*/
syntax match dxilValue /[%!#][[:alnum:]_.$]\+/
syntax match dxilFunction /@[[:alnum:]_.$]\+/
syntax match dxilComment /;.*/
syntax region dxilString start=/"/ end=/"/ oneline

highlight default link dxilKeyword Keyword
highlight default link dxilType Type
highlight default link dxilNumber Number
highlight default link dxilValue Identifier
highlight default link dxilFunction Function
highlight default link dxilComment Comment
highlight default link dxilString String

let b:current_syntax = 'dxil'
