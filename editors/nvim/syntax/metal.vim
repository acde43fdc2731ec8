if exists('b:current_syntax')
  finish
endif
runtime! syntax/cpp.vim

syntax keyword metalQualifier kernel vertex fragment device constant thread threadgroup
syntax match metalType /\v<(packed_)?(bool|u?char|u?short|u?int|u?long|half|float)([2-4](x[2-4])?)?>/
syntax match metalType /\v<((texture|depth)([123]d|cube|_buffer)\w*|sampler)>/
syntax match metalAttribute /\[\[.\{-}\]\]/

highlight default link metalQualifier StorageClass
highlight default link metalType Type
highlight default link metalAttribute PreProc

let b:current_syntax = 'metal'
