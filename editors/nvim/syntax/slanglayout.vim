" slang-analyzer's layout view.
if exists('b:current_syntax')
  finish
endif

syntax match slanglayoutTitle /^\S.*/ contains=slanglayoutSummary
syntax match slanglayoutSummary /: \zs\d\+ byte.*/ contained
syntax match slanglayoutHeadings /\v^  (Offset|Binding|Register|Index|Id|Location|Semantic|Name) .*Type$/
syntax match slanglayoutStrip /|[ #.]\{16}|/ contains=slanglayoutData,slanglayoutPadding
syntax match slanglayoutData /#\+/ contained
syntax match slanglayoutPadding /\.\+/ contained
syntax match slanglayoutGap /(padding)$/

highlight default link slanglayoutTitle Title
highlight default link slanglayoutSummary Comment
highlight default link slanglayoutHeadings Comment
highlight default link slanglayoutStrip NonText
highlight default link slanglayoutData Function
highlight default link slanglayoutPadding DiagnosticWarn
highlight default link slanglayoutGap DiagnosticWarn

let b:current_syntax = 'slanglayout'
