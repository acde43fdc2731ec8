if exists('b:current_syntax')
  finish
endif

syntax match wgslFunction /\v<\h\w*\ze\(/
syntax match wgslType /\v<(bool|[iuf]32|f16|vec[2-4][iufh]?|mat[2-4]x[2-4][fh]?|array|atomic|ptr|sampler\w*|texture_\w+)>/
syntax match wgslNumber /\v<\d[0-9a-fA-Fx]*(\.\d*)?(e[-+]?\d+)?\w*/
syntax match wgslAttribute /@\w\+/
syntax match wgslComment "//.*"
syntax region wgslComment start="/\*" end="\*/"
syntax keyword wgslDeclaration fn let var const override struct alias enable requires diagnostic
syntax keyword wgslControl if else for while loop continuing switch case default break continue return discard
syntax keyword wgslConstant true false

highlight default link wgslFunction Function
highlight default link wgslType Type
highlight default link wgslNumber Number
highlight default link wgslAttribute PreProc
highlight default link wgslComment Comment
highlight default link wgslDeclaration Keyword
highlight default link wgslControl Statement
highlight default link wgslConstant Boolean

let b:current_syntax = 'wgsl'
