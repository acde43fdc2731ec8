--- What the server assumes where no setting says: listing it, asking for what it cannot tell, and writing it down.
local server = require('slang_analyzer.server')

local M = {}

--- As a flag would give it, with `?` for an unknown value.
---@param assumption slang.Assumption
---@return string
function M.spell(assumption)
  if assumption.kind ~= 'macro' then
    return '-I ' .. assumption.name
  end
  return assumption.name .. '=' .. (type(assumption.value) == 'string' and assumption.value or '?')
end

--- Fills the location list with the assumptions, each at its evidence.
---@param buffer integer
function M.show(buffer)
  ---@param context slang.Context
  server.request(buffer, 'slang/context', server.document(buffer), function(context)
    if #context.assumptions == 0 then
      return server.tell('nothing is assumed about this file.', vim.log.levels.INFO)
    end
    local items = vim.tbl_map(function(assumption)
      local item = { text = ('%s, because %s'):format(M.spell(assumption), assumption.reason) }
      if type(assumption.location) == 'table' then
        item.filename = vim.uri_to_fname(assumption.location.uri)
        item.lnum = assumption.location.range.start.line + 1
      end
      return item
    end, context.assumptions)
    vim.fn.setloclist(0, {}, ' ', { title = 'Assumptions', items = items })
    vim.cmd.lopen()
  end)
end

--- Asks for each macro without whose value no code can be generated.
---@param buffer integer
---@param macros string[] The definitions so far.
---@param on_done fun(macros: string[]) Not called if the user declines.
function M.ask_for_values(buffer, macros, on_done)
  -- The cheapest view tells as much as any other.
  local params = vim.tbl_extend('force', server.document(buffer), { target = 'preprocessed', macros = macros })
  ---@param preview slang.Preview
  server.request(buffer, 'slang/preview', params, function(preview)
    local unknown = vim.iter(preview.assumptions):find(function(assumption)
      return assumption.kind == 'macro' and type(assumption.value) ~= 'string'
    end)
    if not unknown then
      return on_done(macros)
    end
    vim.ui.input({ prompt = ('Value of %s for this preview: '):format(unknown.name) }, function(value)
      if value then
        M.ask_for_values(buffer, vim.list_extend(vim.list_slice(macros), { unknown.name .. '=' .. value }), on_done)
      end
    end)
  end)
end

---@param buffer integer
function M.create_project_file(buffer)
  local command = { command = 'slang-analyzer.init', arguments = { vim.uri_from_bufnr(buffer) } }
  server.request(buffer, 'workspace/executeCommand', command, function(uri)
    vim.cmd.split({ vim.fn.fnameescape(vim.uri_to_fname(uri)) })
  end)
end

return M
