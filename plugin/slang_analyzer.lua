-- Plugin managers load the top of a repository. The Neovim plugin is in editors/nvim.
local repository = vim.fs.dirname(vim.fs.dirname(vim.fs.normalize(debug.getinfo(1, 'S').source:sub(2))))
local plugin = vim.fs.joinpath(repository, 'editors/nvim')
vim.opt.runtimepath:append(plugin)
dofile(vim.fs.joinpath(plugin, 'plugin/slang_analyzer.lua'))
