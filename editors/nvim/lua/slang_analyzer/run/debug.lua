--- :SlangDebug, and the adapter that nvim-dap starts.
local arguments = require('slang_analyzer.run.arguments')
local server = require('slang_analyzer.server')

local M = {}

--- Adds the editor's settings and unsaved text, so that the adapter builds the shader as the server does.
---@param config table
---@param on_config fun(config: table)
local function enrich(config, on_config)
  local buffer = vim.iter(vim.api.nvim_list_bufs()):find(function(it)
    local name = vim.api.nvim_buf_get_name(it)
    return name ~= '' and (name == config.program or name == vim.fn.fnamemodify(config.program or '', ':p'))
  end)
  if not (buffer and server.client(buffer)) then
    return on_config(config)
  end
  server.request(buffer, 'slang/debugConfiguration', server.document(buffer), function(added)
    local flags = vim.list_extend(added.flags, config.flags or {})
    on_config(vim.tbl_extend('force', added, config, { program = added.program, flags = flags }))
  end)
end

---@param on_adapter fun(adapter: table)
function M.adapter(on_adapter)
  local command = server.program() or server.find_program()
  on_adapter({ type = 'executable', command = command, args = { 'dap' }, enrich_config = enrich })
end

---@param source integer
---@param words string[]
function M.start(source, words)
  local is_installed, dap = pcall(require, 'dap')
  if not is_installed then
    return server.tell('debugging needs the plugin nvim-dap.')
  end
  dap.adapters.slang = dap.adapters.slang or M.adapter
  arguments.complete(source, words, function(options)
    local has_breakpoints = next(require('dap.breakpoints').get(source)[source] or {}) ~= nil
    dap.run(vim.tbl_extend('force', options, {
      type = 'slang',
      request = 'launch',
      name = options.entryPoint,
      program = vim.api.nvim_buf_get_name(source),
      -- Otherwise it would be over before anything is seen.
      stopOnEntry = not has_breakpoints,
    }))
  end)
end

return M
