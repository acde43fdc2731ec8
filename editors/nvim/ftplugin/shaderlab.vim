runtime! ftplugin/hlsl.vim
