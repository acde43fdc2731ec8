" Unity's ShaderLab, with HLSL in its program blocks.
if exists('b:current_syntax')
  finish
endif
syntax include @shaderlabHlsl syntax/hlsl.vim

syntax case ignore
syntax keyword shaderlabSection Shader Properties Category SubShader Pass GrabPass UsePass Fallback CustomEditor
syntax keyword shaderlabCommand Name Tags LOD Blend BlendOp ColorMask Cull Offset Stencil ZClip ZTest ZWrite AlphaToMask
syntax keyword shaderlabType Color Vector Float Int Integer Range Cube CubeArray
syntax case match
syntax match shaderlabNumber "\<\d\+\(\.\d*\)\=\>"
syntax match shaderlabType "\<[23]D\(Array\)\=\>"
syntax region shaderlabString start=+"+ end=+"+ oneline
syntax match shaderlabComment "//.*"
syntax region shaderlabComment start="/\*" end="\*/"
syntax region shaderlabProgram matchgroup=PreProc start="\<\(HLSL\|CG\)\(PROGRAM\|INCLUDE\)\>" end="\<END\(HLSL\|CG\)\>" keepend contains=@shaderlabHlsl
syntax sync fromstart

highlight default link shaderlabSection Structure
highlight default link shaderlabCommand Keyword
highlight default link shaderlabType Type
highlight default link shaderlabNumber Number
highlight default link shaderlabString String
highlight default link shaderlabComment Comment
let b:current_syntax = 'shaderlab'
