" slang-analyzer's intermediate representation.
if exists('b:current_syntax')
  finish
endif

syntax match slangirOperation /\v(^\s+|\= )@<=\l\w*/
syntax match slangirStorage /\v^\w+\ze \@/
syntax match slangirType /\v<(void|bool|half|float|double|u?int(\d+_t)?)([1-4](x[1-4])?)?>|<\u\w*/
syntax match slangirFunction /\v<\h\w*\ze\(/ contains=slangirType
syntax match slangirNumber /\v<\d+(\.\d+)?(e[-+]?\d+)?\w*/
syntax match slangirValue /[%@]\w\+/
syntax match slangirMember /\.\h\w*/
syntax match slangirLabel /'\w\+/
syntax match slangirComment "//.*"
syntax region slangirString start=/"/ skip=/\\./ end=/"/ oneline
syntax keyword slangirDeclaration struct fn entry export import out inout
syntax keyword slangirControl if else loop continuing scope switch case default break continue return discard call
syntax keyword slangirConstant true false undefined

highlight default link slangirOperation Keyword
highlight default link slangirStorage StorageClass
highlight default link slangirType Type
highlight default link slangirFunction Function
highlight default link slangirNumber Number
highlight default link slangirValue Identifier
highlight default link slangirLabel Label
highlight default link slangirComment Comment
highlight default link slangirString String
highlight default link slangirDeclaration Keyword
highlight default link slangirControl Statement
highlight default link slangirConstant Constant

let b:current_syntax = 'slangir'
