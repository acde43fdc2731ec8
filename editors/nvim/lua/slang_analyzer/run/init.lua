--- :SlangRun: a window with a run's output and the path of its picture, which follow edits until it is closed.
local arguments = require('slang_analyzer.run.arguments')
local assumptions = require('slang_analyzer.assumptions')
local server = require('slang_analyzer.server')

local M = {}

local NAME = 'slang-run://output'
local HEIGHT = 12

---@class slang.RunWindow
---@field buffer integer
---@field source integer The shader's buffer.
---@field options slang.RunOptions
---@field picture string The path stays the same, for a viewer that follows the file.
---@field has_picture? boolean
---@field cancel? fun()

---@type slang.RunWindow?
local current

--- In one step, so that a viewer never finds half a picture.
---@param path string
---@param bytes string
local function write(path, bytes)
  local file = assert(io.open(path .. '.new', 'wb'))
  assert(file:write(bytes))
  assert(file:close())
  assert(vim.uv.fs_rename(path .. '.new', path))
end

---@param run slang.RunWindow
---@param answer slang.Run
---@return string[]
local function report(run, answer)
  local lines = {}
  for _, diagnostic in ipairs(answer.diagnostics) do
    local path, start = vim.fn.fnamemodify(vim.uri_to_fname(diagnostic.uri), ':.'), diagnostic.range.start
    lines[#lines + 1] = ('%s:%d: %s'):format(path, start.line + 1, diagnostic.message)
  end
  for _, reason in vim.spairs(answer.inputs and answer.inputs.ignored or {}) do
    lines[#lines + 1] = 'Ignored: ' .. reason
  end
  if #answer.assumptions > 0 then
    lines[#lines + 1] = 'Assuming ' .. table.concat(vim.tbl_map(assumptions.spell, answer.assumptions), ', ')
  end
  if answer.picture then
    write(run.picture, vim.base64.decode(answer.picture.png))
    lines[#lines + 1] = ('Picture, %dx%d: %s'):format(answer.picture.size[1], answer.picture.size[2], run.picture)
  elseif run.has_picture and #answer.diagnostics > 0 then
    lines[#lines + 1] = 'Stale picture: ' .. run.picture
  end
  run.has_picture = run.has_picture or answer.picture ~= nil
  lines[#lines + 1] = answer.output ~= '' and answer.output or nil
  return #lines > 0 and lines or { 'It has run, and has written no buffer and printed nothing.' }
end

---@param run slang.RunWindow
---@param lines string[] They may hold line breaks.
local function show(run, lines)
  vim.bo[run.buffer].modifiable = true
  vim.api.nvim_buf_set_lines(run.buffer, 0, -1, true, vim.split(table.concat(lines, '\n'), '\n', { trimempty = true }))
  vim.bo[run.buffer].modifiable = false
end

---@param run slang.RunWindow
local function refresh(run)
  if run.cancel then
    run.cancel()
  end
  local client = vim.api.nvim_buf_is_valid(run.source) and server.client(run.source)
  if not client then
    return show(run, { 'The shader is closed, or the server is not running.' })
  end
  local params = vim.tbl_extend('force', run.options, server.document(run.source))
  run.cancel = server.send(client, run.buffer, 'slang/run', params, function(failure, answer)
    show(run, failure and { failure.message } or report(run, answer))
  end)
end

---@return integer
local function create_buffer()
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buffer, NAME)
  vim.bo[buffer].bufhidden, vim.bo[buffer].undolevels, vim.bo[buffer].modeline = 'wipe', -1, false
  vim.keymap.set('n', 'q', '<C-W>c', { buffer = buffer, desc = 'Close the output' })

  local group = vim.api.nvim_create_augroup('slang_analyzer.run', {})
  vim.api.nvim_create_autocmd('User', {
    group = group,
    pattern = 'SlangChanged',
    callback = function()
      refresh(assert(current))
    end,
  })
  vim.api.nvim_create_autocmd('BufWipeout', {
    group = group,
    buffer = buffer,
    callback = function()
      if current and current.cancel then
        current.cancel()
      end
      current = nil
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
  return buffer
end

--- The shader that the output is of, or any other buffer itself.
---@param buffer integer
---@return integer
function M.source_of(buffer)
  return current and current.buffer == buffer and current.source or buffer
end

---@param source integer
---@param words string[]
function M.open(source, words)
  arguments.complete(source, words, function(options)
    current = current or { buffer = create_buffer(), picture = vim.fn.tempname() .. '.png' }
    current.source, current.options, current.has_picture = source, options, false
    if vim.fn.bufwinid(current.buffer) == -1 then
      vim.api.nvim_open_win(current.buffer, false, { split = 'below', height = HEIGHT })
    end
    show(current, { ('Running %s...'):format(options.entryPoint) })
    refresh(current)
  end)
end

return M
