--- Drives a second Neovim over RPC, as a user would: through its keyboard, with its own start-up and event loop.
local Editor = {}
Editor.__index = Editor

local TIMEOUT_MS = 60000
local POLL_MS = 20

Editor.repository = vim.fn.getcwd()

--- Starts Neovim in a copy of the workspace, with the repository installed as a package manager leaves it.
---@param program string The server.
function Editor.start(program)
  local root = vim.fn.tempname()
  local packages, workspace = root .. '/pack/test/start', root .. '/work space'
  vim.fn.mkdir(packages, 'p')
  assert(vim.uv.fs_symlink(Editor.repository, packages .. '/slang-analyzer'))
  assert(vim.system({ 'cp', '-r', 'tests/editors/workspace', workspace }):wait().code == 0)
  vim.fn.writefile({
    ('vim.opt.packpath:prepend(%q)'):format(root),
    ("vim.lsp.config('slang_analyzer', { cmd = { %q } })"):format(program),
    'vim.o.lines, vim.o.columns, vim.o.more = 30, 200, false',
    '_G.told = {}',
    'vim.notify = function(message) table.insert(told, message) end',
    'vim.ui.select = function(items, how, choose) _G.list = { items = items, how = how, choose = choose } end',
  }, root .. '/init.lua')
  local command = { vim.v.progpath, '--embed', '--headless', '-n', '-i', 'NONE', '-u', root .. '/init.lua' }
  local channel = vim.fn.jobstart(command, { rpc = true, cwd = workspace })
  return setmetatable({ channel = channel, workspace = workspace }, Editor)
end

function Editor:stop()
  vim.fn.jobstop(self.channel)
  vim.fn.jobwait({ self.channel }, TIMEOUT_MS)
end

--- Runs a function, which must use no local from outside it, in the editor.
function Editor:run(action, ...)
  local call = 'return assert(loadstring((...)))(select(2, ...))'
  local result = vim.rpcrequest(self.channel, 'nvim_exec_lua', call, { string.dump(action), ... })
  return result ~= vim.NIL and result or nil
end

function Editor:command(command)
  vim.rpcrequest(self.channel, 'nvim_command', command)
end

function Editor:keys(keys)
  vim.rpcrequest(self.channel, 'nvim_input', keys)
end

--- Waits until what `read` finds in the editor contains `wanted`, or equals it if that is empty.
---@param wanted string
function Editor:expect(wanted, read, ...)
  local arguments, seen = { ... }, nil
  local is_met = vim.wait(TIMEOUT_MS, function()
    seen = self:run(read, unpack(arguments)) or ''
    return wanted == seen or wanted ~= '' and seen:find(wanted, 1, true) ~= nil
  end, POLL_MS)
  if not is_met then
    error(('expected %q, but found:\n%s\nmessages: %s'):format(wanted, seen, self:run(Editor.messages)), 2)
  end
  return seen
end

--- Picks the first item of the list on offer, which must read `label`.
function Editor:pick_first(label)
  self:expect(label, function()
    return _G.list and list.how.format_item(list.items[1])
  end)
  self:run(function()
    local offered = list
    _G.list = nil
    offered.choose(offered.items[1])
  end)
end

function Editor.messages()
  return table.concat(told, '\n') .. vim.v.errmsg
end

function Editor.diagnostics()
  return table.concat(vim.tbl_map(function(diagnostic)
    return ('%d: %s'):format(diagnostic.lnum + 1, diagnostic.message)
  end, vim.diagnostic.get(0)), '\n')
end

function Editor.cursor()
  return ('%s:%d'):format(vim.fn.expand('%:t'), vim.fn.line('.'))
end

function Editor.floats()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= '' then
      return vim.fn.join(vim.fn.getbufline(vim.fn.winbufnr(window), 1, '$'), '\n')
    end
  end
end

function Editor.status_line()
  return vim.api.nvim_eval_statusline(vim.wo.statusline, {}).str
end

--- The caption and the text of the window whose buffer's name contains `name`.
function Editor.window(name)
  local id = vim.fn.bufwinid(name)
  local caption = id ~= -1 and vim.api.nvim_eval_statusline(vim.wo[id].winbar, { winid = id, use_winbar = true }).str
  return caption and caption .. '\n' .. vim.fn.join(vim.fn.getbufline(name, 1, '$'), '\n')
end

--- The lines on screen that have a mark of one of the plugin's namespaces, in the window so named.
function Editor.marked(name, namespace)
  local id, buffer, lines = vim.fn.bufwinid(name), vim.fn.bufnr(name), {}
  local marks = vim.api.nvim_create_namespace('slang_analyzer.' .. namespace)
  for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(buffer, marks, 0, -1, { details = true })) do
    local first, last = mark[2] + 1, mark[4].end_row + (mark[4].hl_group and 0 or 1)
    first, last = math.max(first, vim.fn.line('w0', id)), math.min(last, vim.fn.line('w$', id))
    vim.list_extend(lines, vim.fn.getbufline(buffer, first, last))
  end
  return table.concat(lines, '\n')
end

return Editor
