local server = require('slang_analyzer.server')

---@type vim.lsp.Config
return {
  cmd = { server.find_program() },
  filetypes = { 'shaderslang', 'hlsl', 'glsl', 'shaderlab' },
  root_markers = { 'slang-analyzer.toml', 'shadertoolsconfig.json', '.git' },
  -- An edit takes the server milliseconds, and previews follow every one.
  flags = { debounce_text_changes = 10 },
  capabilities = { experimental = { slangStatus = true } },
  on_exit = server.on_exit,
  handlers = {
    ['slang/status'] = server.on_status,
    ['textDocument/publishDiagnostics'] = require('slang_analyzer.inactive').on_diagnostics,
  },
  commands = {
    ['slang.preview'] = function(command, context)
      local view = vim.deepcopy(command.arguments[1])
      view.uri = nil
      require('slang_analyzer.preview').open(context.bufnr, view)
    end,
    ['slang.run'] = function(command, context)
      require('slang_analyzer.run').open(context.bufnr, { command.arguments[1].entryPoint })
    end,
    ['slang.debug'] = function(command, context)
      require('slang_analyzer.run.debug').start(context.bufnr, { command.arguments[1].entryPoint })
    end,
  },
  -- A file outside any project, such as one of the standard library, joins the server that is running.
  reuse_client = function(client, config)
    local fits = config.root_dir == nil or config.root_dir == client.root_dir
    return client.name == config.name and not client:is_stopped() and fits
  end,
}
