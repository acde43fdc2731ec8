--- Dims the branches that the preprocessor skips.
---
--- The server sends them as hints, which Neovim would also give a sign and a place in the list of diagnostics.
local M = {}

local INACTIVE_BRANCH = 'E91000'
local namespace = vim.api.nvim_create_namespace('slang_analyzer.inactive')

---@type lsp.Handler
---@param params lsp.PublishDiagnosticsParams
function M.on_diagnostics(failure, params, context)
  -- A buffer without a name, which is about to get one. Neovim would take this for the root folder.
  if params.uri == 'file://' then
    return
  end
  local buffer = vim.uri_to_bufnr(params.uri)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  local others = {}
  for _, diagnostic in ipairs(params.diagnostics) do
    local first, last = diagnostic.range.start, diagnostic.range['end']
    if diagnostic.code ~= INACTIVE_BRANCH then
      table.insert(others, diagnostic)
    elseif vim.api.nvim_buf_is_loaded(buffer) then
      vim.api.nvim_buf_set_extmark(buffer, namespace, first.line, 0, {
        end_row = last.line + math.min(last.character, 1),
        hl_group = 'SlangInactive',
        priority = vim.hl.priorities.diagnostics,
        strict = false,
      })
    end
  end
  params.diagnostics = others
  return vim.lsp.handlers['textDocument/publishDiagnostics'](failure, params, context)
end

return M
