--- The open previews and their commands. Only those on screen are compiled, and with none open nothing listens.
local Pane = require('slang_analyzer.preview.pane')
local assumptions = require('slang_analyzer.assumptions')
local follow = require('slang_analyzer.preview.follow')
local server = require('slang_analyzer.server')
local source_map = require('slang_analyzer.preview.source_map')

local M = {}

--- In place of an entry point's name.
M.WHOLE_PROGRAM = '*'

local key_of = Pane.key_of

local GROUP = 'slang_analyzer.preview'

---@type table<integer, slang.Pane> By buffer.
local panes = {}

---@return slang.Pane[]
local function visible()
  return vim.tbl_filter(function(pane)
    return vim.fn.bufwinid(pane.buffer) ~= -1
  end, vim.tbl_values(panes))
end

local function refresh_visible()
  for _, pane in ipairs(visible()) do
    if pane.is_outdated then
      local is_first = pane.output == nil
      pane:refresh(function()
        follow.mark(visible())
        if is_first then
          follow.reveal(pane)
        end
      end)
    end
  end
end

local function listen()
  local group = vim.api.nvim_create_augroup(GROUP, {})
  vim.api.nvim_create_autocmd('User', {
    group = group,
    pattern = 'SlangChanged',
    callback = function()
      for _, pane in pairs(panes) do
        pane.is_outdated = true
      end
      refresh_visible()
    end,
  })
  vim.api.nvim_create_autocmd({ 'TabEnter', 'BufWinEnter' }, { group = group, callback = refresh_visible })

  -- Only a move to another line scrolls, so that typing leaves a pane where the user put it.
  local last_place = { vim.api.nvim_get_current_buf(), vim.fn.line('.') }
  vim.api.nvim_create_autocmd({ 'CursorMoved', 'CursorMovedI' }, {
    group = group,
    callback = function(event)
      follow.mark(visible())
      local place = { event.buf, vim.fn.line('.') }
      if not panes[event.buf] and not vim.deep_equal(place, last_place) then
        last_place = place
        vim.tbl_map(follow.reveal, visible())
      end
    end,
  })

  vim.api.nvim_create_autocmd('BufWipeout', {
    group = group,
    callback = function(event)
      if panes[event.buf] then
        panes[event.buf]:cancel()
        panes[event.buf] = nil
        follow.mark(visible())
      end
      if next(panes) == nil then
        vim.api.nvim_del_augroup_by_id(group)
      end
    end,
  })
end

---@param source integer
---@param view slang.View
---@param target slang.Target
---@param modifiers? vim.api.keyset.cmd.mods
local function show(source, view, target, modifiers)
  view.entryPoint = view.entryPoint ~= M.WHOLE_PROGRAM and view.entryPoint or nil
  local name = Pane.name_for(source, view, target)
  local pane = vim.iter(vim.tbl_values(panes)):find(function(open)
    return vim.api.nvim_buf_get_name(open.buffer) == name
  end) or Pane.new(source, view, target)
  pane.view = view
  if next(panes) == nil then
    listen()
  end
  panes[pane.buffer] = pane
  if vim.fn.bufwinid(pane.buffer) == -1 then
    local is_below = modifiers and modifiers.horizontal
    local window = vim.api.nvim_open_win(pane.buffer, false, { split = is_below and 'below' or 'right' })
    vim.wo[window][0].wrap = false
    vim.wo[window][0].statusline = ''
    vim.keymap.set('n', '<CR>', M.go_to_source, { buffer = pane.buffer, desc = 'Jump to the source' })
    vim.keymap.set('n', 'q', '<C-W>c', { buffer = pane.buffer, desc = 'Close the preview' })
  end
  pane:show_caption()
  refresh_visible()
end

---@generic T
---@param items T[]
---@param is_likeliest fun(item: T): boolean
---@return T[]
local function likeliest_first(items, is_likeliest)
  local ordered = {}
  for _, item in ipairs(items) do
    table.insert(ordered, is_likeliest(item) and 1 or #ordered + 1, item)
  end
  return ordered
end

---@param context slang.Context
---@param key? string
---@param on_choice fun(target: slang.Target)
local function choose_target(context, key, on_choice)
  local named = vim.iter(context.targets):find(function(target)
    return key_of(target) == key
  end)
  if named then
    return on_choice(named)
  elseif key then
    local choices = table.concat(vim.tbl_map(key_of, context.targets), ', ')
    return server.tell(("there is no preview '%s'; the choices are: %s"):format(key, choices))
  end
  local targets = likeliest_first(context.targets, function(target)
    return key_of(target) == context.defaultPreview
  end)
  local function format_item(target)
    return ('%s, by %s'):format(target.label, target.compiler)
  end
  vim.ui.select(targets, { prompt = 'Preview as', format_item = format_item }, function(target)
    return target and on_choice(target)
  end)
end

---@param context slang.Context
---@param source integer
---@return slang.EntryPoint?
local function under_cursor(context, source)
  local window = source == vim.api.nvim_get_current_buf() and 0 or vim.fn.bufwinid(source)
  local line = window ~= -1 and vim.api.nvim_win_get_cursor(window)[1] - 1 or -1
  return vim.iter(context.entryPoints):find(function(entry)
    local uri, range = entry.location.uri, entry.location.range
    return uri == vim.uri_from_bufnr(source) and range.start.line <= line and line <= range['end'].line
  end)
end

---@param context slang.Context
---@param source integer
---@return slang.EntryPoint[] # The one under the cursor first.
local function entry_points(context, source)
  local likeliest = under_cursor(context, source)
  return likeliest_first(context.entryPoints, function(entry)
    return entry == likeliest
  end)
end

---@param entries slang.EntryPoint[]
---@param on_choice fun(name: string)
local function choose_entry_point(entries, on_choice)
  local function format_item(entry)
    return entry.stage and ('%s (%s)'):format(entry.name, entry.stage) or 'Whole program'
  end
  table.insert(entries, { name = M.WHOLE_PROGRAM })
  vim.ui.select(entries, { prompt = 'Entry point', format_item = format_item }, function(entry)
    return entry and on_choice(entry.name)
  end)
end

--- Opens a pane. What `view` leaves open is taken from the project's target and the cursor, where they tell.
---@param source integer
---@param view slang.View
---@param modifiers? vim.api.keyset.cmd.mods
---@param always_asks? boolean
function M.open(source, view, modifiers, always_asks)
  server.request(source, 'slang/context', server.document(source), function(context)
    local entries = entry_points(context, source)
    local obvious = not always_asks and (#entries == 1 and entries[1] or under_cursor(context, source))
    choose_target(context, view.target or not always_asks and context.defaultPreview or nil, function(target)
      ---@param entry_point? string
      local function finish(entry_point)
        view.entryPoint = entry_point
        -- Another target may not take several entry points at once.
        if view.target or always_asks or entry_point == M.WHOLE_PROGRAM then
          view.target, view.compiler = target.name, target.compiler
        end
        assumptions.ask_for_values(source, {}, function(macros)
          view.macros = #macros > 0 and macros or nil
          show(source, view, target, modifiers)
        end)
      end
      if view.entryPoint or #entries == 0 or target.name == 'preprocessed' then
        finish(view.entryPoint)
      elseif obvious then
        finish(obvious.name)
      else
        choose_entry_point(entries, finish)
      end
    end)
  end)
end

--- What can follow :SlangLayout.
---@param source integer
---@return string[]
function M.layout_targets(source)
  return vim.tbl_map(function(target)
    return target.name
  end, (server.ask(source, 'slang/context') or {}).layoutTargets or {})
end

--- What can follow `before` in :SlangPreview.
---@param source integer
---@param before string[]
---@return string[]
function M.arguments(source, before)
  local context = server.ask(source, 'slang/context') --[[@as slang.Context?]]
  if context and #before == 0 then
    return vim.tbl_map(key_of, context.targets)
  elseif context and #before == 1 then
    local names = vim.tbl_map(function(entry)
      return entry.name
    end, entry_points(context, source))
    return vim.list_extend(names, { M.WHOLE_PROGRAM })
  end
  return context and #before == 2 and before[1] == 'ir' and context.passes or {}
end

--- The shader that a buffer previews, or else the buffer itself.
---@param buffer integer
---@return integer
function M.source_of(buffer)
  local pane = panes[buffer]
  return pane and vim.api.nvim_buf_is_valid(pane.source) and pane.source or buffer
end

---@return slang.Pane?
local function current_pane()
  local pane = panes[vim.api.nvim_get_current_buf()]
  if not pane then
    server.tell('this command works in a preview pane.')
  end
  return pane
end

function M.go_to_source()
  local pane = current_pane()
  if not pane then
    return
  end
  local origin = pane.output and source_map.origin_of(pane.output.sourceMap, vim.fn.line('.') - 1)
  origin = origin or pane.problem and pane.problem.location
  if not origin then
    return server.tell('this line does not come from any one place in the source.', vim.log.levels.INFO)
  end
  local window = vim.iter({ vim.uri_to_bufnr(origin.uri), pane.source }):map(vim.fn.bufwinid):find(function(id)
    return id ~= -1
  end) or vim.api.nvim_open_win(vim.uri_to_bufnr(origin.uri), false, { split = 'left' })
  vim.api.nvim_set_current_win(window)
  local client = server.client(pane.source)
  vim.lsp.util.show_document(origin, client and client.offset_encoding or 'utf-8')
end

---@param path string
---@param overwrite boolean
function M.save(path, overwrite)
  local pane = current_pane()
  if not pane then
    return
  elseif pane.problem or not pane.output then
    return server.tell('the output is not saved while it is out of date. ' .. (pane:warning() or ''))
  elseif vim.uv.fs_stat(path) and not overwrite then
    return server.tell(('%s exists; add ! to overwrite it.'):format(path))
  end
  local is_written, failure = pcall(vim.fn.writefile, vim.split(pane.output.text, '\n'), path, 'b')
  server.tell(is_written and 'wrote ' .. path or failure, vim.log.levels[is_written and 'INFO' or 'ERROR'])
end

return M
