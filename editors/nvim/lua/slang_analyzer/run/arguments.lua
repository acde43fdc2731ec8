--- The arguments of :SlangRun and :SlangDebug, and the entry point that they mean.
local assumptions = require('slang_analyzer.assumptions')
local server = require('slang_analyzer.server')

local M = {}

--- Those that take several numbers.
local FLAGS = { 'image', 'groups', 'thread', 'pixel' }

---@param words string[] An entry point, `NAME=VALUES`, `NAME=FILE.png` and `--FLAG=NUMBERS`, in any order.
---@return slang.RunOptions? options
---@return string? failure
local function parse(words)
  local options = { values = vim.empty_dict(), inputs = vim.empty_dict() }
  for _, word in ipairs(words) do
    local flag, numbers = word:match('^%-%-(%a+)=([%d,x]+)$')
    local name, value = word:match('^([^-][^=]*)=(.*)$')
    if vim.list_contains(FLAGS, flag) then
      options[flag] = vim.tbl_map(tonumber, vim.split(numbers, '[,x]', { trimempty = true }))
    elseif name and value:lower():match('%.png$') then
      options.inputs[name] = vim.fn.fnamemodify(value, ':p')
    elseif name then
      options.values[name] = value
    elseif vim.startswith(word, '-') then
      return nil, ("'%s' is not one of --%s, with '=' and numbers"):format(word, table.concat(FLAGS, ', --'))
    else
      options.entryPoint = word
    end
  end
  return options
end

---@param buffer integer
---@return string[]
function M.candidates(buffer)
  local names = vim.tbl_map(function(entry)
    return entry.name
  end, (server.ask(buffer, 'slang/context') or {}).runnables or {})
  return vim.list_extend(names, { '--image=', '--groups=' })
end

--- The only one, or the one under the cursor. Otherwise the user picks.
---@param buffer integer
---@param runnables slang.EntryPoint[]
---@param on_choice fun(name: string)
local function choose(buffer, runnables, on_choice)
  local line = buffer == vim.api.nvim_get_current_buf() and vim.fn.line('.') - 1 or -1
  local likeliest = vim.iter(runnables):find(function(entry)
    local uri, range = entry.location.uri, entry.location.range
    return #runnables == 1 or uri == vim.uri_from_bufnr(buffer) and range.start.line <= line and line <= range['end'].line
  end)
  if likeliest then
    return on_choice(likeliest.name)
  elseif #runnables == 0 then
    return server.tell('this file has no compute or fragment shader to run.')
  end
  local function format_item(entry)
    return ('%s (%s)'):format(entry.name, entry.stage)
  end
  vim.ui.select(runnables, { prompt = 'Entry point', format_item = format_item }, function(entry)
    return entry and on_choice(entry.name)
  end)
end

--- Asks for what the words leave open.
---@param buffer integer
---@param words string[]
---@param on_done fun(options: slang.RunOptions) Not called if they are wrong, or the user declines.
function M.complete(buffer, words, on_done)
  local options, failure = parse(words)
  if not options then
    return server.tell(assert(failure))
  end
  local function finish(name)
    assumptions.ask_for_values(buffer, {}, function(macros)
      on_done(vim.tbl_extend('force', options, { entryPoint = name, macros = macros }))
    end)
  end
  if options.entryPoint then
    return finish(options.entryPoint)
  end
  ---@param context slang.Context
  server.request(buffer, 'slang/context', server.document(buffer), function(context)
    choose(buffer, context.runnables, finish)
  end)
end

return M
