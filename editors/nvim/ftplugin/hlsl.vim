runtime! ftplugin/shaderslang.vim
