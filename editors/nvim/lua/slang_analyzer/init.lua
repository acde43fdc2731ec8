--- The plugin's public functions. See `:help slang-analyzer`.
local M = {}

--- The variant, target, includer, assumptions and indexing of the current buffer, for a status line.
--- Empty outside shaders.
---@return string
function M.status()
  return vim.b.slang_status or ''
end

--- Changes settings in the running servers and in those started later. A list replaces the old one.
---@param settings table Keys as in docs/settings.md, nested and without `slang.`.
function M.configure(settings)
  local server = require('slang_analyzer.server')
  -- Merging takes an empty list for an empty table, which would change nothing.
  local function merged(old, new)
    if type(old) ~= 'table' or type(new) ~= 'table' or vim.islist(new) then
      return new
    end
    local result = vim.deepcopy(old)
    for key, value in pairs(new) do
      result[key] = merged(old[key], value)
    end
    return result
  end
  local config = vim.lsp.config[server.NAME]
  vim.lsp.config[server.NAME] = merged(config, { settings = { slang = settings } })
  for _, client in ipairs(server.clients()) do
    client.settings = merged(client.settings, { slang = settings })
    client:notify('workspace/didChangeConfiguration', { settings = client.settings })
  end
end

--- The value for `require('dap').adapters.slang`, for configurations of your own. :SlangDebug sets it itself.
---@param on_adapter fun(adapter: table)
function M.dap_adapter(on_adapter)
  require('slang_analyzer.run.debug').adapter(on_adapter)
end

return M
