--- Changing the context in which a file is analysed, and looking through its macros.
local server = require('slang_analyzer.server')

local M = {}

--- Leaves the choice to the project or the server again.
local AUTOMATIC = '-'

---@param choices string[]
---@param given? string
---@param prompts { list: string, automatic: string, empty: string }
---@param on_choice fun(choice: string?)
local function choose(choices, given, prompts, on_choice)
  local function accept(choice)
    if choice == AUTOMATIC then
      on_choice(nil)
    elseif vim.list_contains(choices, choice) then
      on_choice(choice)
    elseif choice then
      server.tell(("there is no '%s'; the choices are: %s"):format(choice, table.concat(choices, ', ')))
    end
  end
  if #choices == 0 then
    server.tell(prompts.empty)
  elseif given then
    accept(given)
  else
    local function format_item(item)
      return item == AUTOMATIC and prompts.automatic or item
    end
    local items = vim.list_extend(vim.list_slice(choices), { AUTOMATIC })
    vim.ui.select(items, { prompt = prompts.list, format_item = format_item }, accept)
  end
end

---@param buffer integer
---@return string[]
function M.variants(buffer)
  return (server.ask(buffer, 'slang/context') or {}).variants or {}
end

---@param buffer integer
---@param name? string
function M.switch_variant(buffer, name)
  server.request(buffer, 'slang/context', server.document(buffer), function(context)
    local prompts = {
      list = 'Variant',
      automatic = "The project's default",
      empty = 'there are no variants. Add [variants.NAME] to slang-analyzer.toml.',
    }
    choose(context.variants, name, prompts, function(variant)
      server.request(buffer, 'slang/setVariant', { variant = variant or vim.NIL })
    end)
  end)
end

---@param path string
---@return string
local function shortened(path)
  return vim.fn.fnamemodify(vim.fs.normalize(path), ':p:.')
end

---@param uris string[]
---@return string[]
local function paths_of(uris)
  return vim.tbl_map(shortened, vim.tbl_map(vim.uri_to_fname, uris))
end

---@param buffer integer
---@return string[]
function M.includers(buffer)
  return paths_of(server.ask(buffer, 'slang/includers') or {})
end

---@param buffer integer
---@param path? string
function M.choose_includer(buffer, path)
  server.request(buffer, 'slang/includers', server.document(buffer), function(uris)
    local prompts = {
      list = 'Analyse this file inside',
      automatic = 'An open file, else the nearest',
      empty = 'no file in the workspace includes this one.',
    }
    choose(paths_of(uris), path and shortened(path), prompts, function(chosen)
      local params = server.document(buffer)
      params.includer = chosen and vim.uri_from_fname(vim.fs.abspath(chosen))
      server.request(buffer, 'slang/pinIncluder', params)
    end)
  end)
end

function M.expand_macro()
  local buffer = vim.api.nvim_get_current_buf()
  local client = server.require_client(buffer)
  if not client then
    return
  end
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  server.request(buffer, 'slang/expandMacro', params, function(macro)
    if not macro then
      return server.tell('there is no macro at the cursor.')
    end
    local lines = vim.split(macro.expansion ~= '' and macro.expansion or '// nothing', '\n', { trimempty = true })
    local style = { title = macro.name, border = 'rounded', focus_id = 'slang/expandMacro' }
    vim.lsp.util.open_floating_preview(lines, 'shaderslang', style)
  end)
end

return M
