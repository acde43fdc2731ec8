--- One preview: a read-only buffer with the last good output, and why that is out of date, if it is.
local assumptions = require('slang_analyzer.assumptions')
local server = require('slang_analyzer.server')

--- Where the server's name for a language is not the file type.
local FILETYPES = {
  ['slang-ir'] = 'slangir',
  ['slang-layout'] = 'slanglayout',
  ['spirv-asm'] = 'spvasm',
  slang = 'shaderslang',
  llvm = 'dxil',
}

---@class slang.Problem
---@field message string
---@field location? lsp.Location

---@class slang.Pane
---@field buffer integer
---@field source integer The shader's buffer.
---@field output? slang.Preview
---@field problem? slang.Problem
---@field is_outdated boolean Something has changed since the last request.
---@field view slang.View
---@field private target slang.Target That of the last output.
---@field private source_uri string The last that the shader had.
---@field private cancel_request? fun()
local Pane = {}
Pane.__index = Pane

--- The name of the buffer that shows this view of a shader.
---@param source integer
---@param view slang.View
---@param target slang.Target
---@return string
function Pane.name_for(source, view, target)
  local shown = vim.tbl_extend('force', view, { target = Pane.key_of(target) })
  shown.compiler, shown.macros = nil, view.macros and table.concat(view.macros, ' ')
  local details = vim.tbl_map(function(key)
    return tostring(shown[key])
  end, vim.fn.sort(vim.tbl_keys(shown)))
  local file = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(source), ':~:.')
  return ('slang-preview://%s [%s]'):format(file, table.concat(details, ' '))
end

--- A target as the user types it.
---@param target slang.Target
---@return string
function Pane.key_of(target)
  return (target.compiler == 'slang-analyzer' and '' or target.compiler .. ':') .. target.name
end

---@param source integer
---@param view slang.View Without a target, the pane follows the project's.
---@param target slang.Target
---@return slang.Pane
function Pane.new(source, view, target)
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.bo[buffer].bufhidden = 'wipe'
  vim.bo[buffer].modifiable = false
  vim.bo[buffer].undolevels = -1
  vim.bo[buffer].modeline = false
  local pane = setmetatable({ buffer = buffer, source = source, is_outdated = true, view = view, target = target }, Pane)
  pane:follow_names()
  return pane
end

--- Takes on the shader's present name, and the target's.
---@private
function Pane:follow_names()
  if vim.api.nvim_buf_is_valid(self.source) then
    self.source_uri = vim.uri_from_bufnr(self.source)
    local name, old_name = Pane.name_for(self.source, self.view, self.target), vim.api.nvim_buf_get_name(self.buffer)
    if vim.fn.bufexists(name) == 0 then
      vim.api.nvim_buf_set_name(self.buffer, name)
      -- Neovim leaves an empty buffer under the old name.
      if old_name ~= '' then
        vim.api.nvim_buf_delete(vim.fn.bufadd(old_name), {})
      end
    end
  end
  local filetype = FILETYPES[self.target.language] or self.target.language
  if vim.bo[self.buffer].filetype ~= filetype then
    vim.bo[self.buffer].filetype = filetype
  end
end

---@param preview slang.Preview
---@return slang.Problem?
local function problem_in(preview)
  local errors = vim.tbl_filter(function(diagnostic)
    return diagnostic.severity == vim.lsp.protocol.DiagnosticSeverity.Error
  end, preview.diagnostics)
  local first = errors[1]
  if not first then
    return nil
  end
  local place = ('%s:%d'):format(vim.fs.basename(vim.uri_to_fname(first.uri)), first.range.start.line + 1)
  local more = #errors > 1 and (' (and %d more)'):format(#errors - 1) or ''
  return { message = ('%s: %s%s'):format(place, first.message:match('[^\n]*'), more), location = first }
end

--- Changes only the lines that differ, which keeps every window's view and redraws little.
---@param buffer integer
---@param text string
local function set_text(buffer, text)
  local lines = vim.split(text:gsub('\n$', ''), '\n')
  local old = table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), '\n') .. '\n'
  local diff = vim.text.diff or vim.diff
  local hunks = diff(old, table.concat(lines, '\n') .. '\n', { result_type = 'indices' }) --[[@as integer[][] ]]
  vim.bo[buffer].modifiable = true
  for index = #hunks, 1, -1 do
    local old_start, old_count, new_start, new_count = unpack(hunks[index])
    -- An empty side of a hunk names the line before it.
    local first = old_count == 0 and old_start or old_start - 1
    local replacement = vim.list_slice(lines, new_start, new_start + new_count - 1)
    vim.api.nvim_buf_set_lines(buffer, first, first + old_count, true, replacement)
  end
  vim.bo[buffer].modifiable = false
end

function Pane:cancel()
  if self.cancel_request then
    self.cancel_request()
    self.cancel_request = nil
  end
end

---@param on_done fun()
function Pane:refresh(on_done)
  self:cancel()
  self.is_outdated = false
  local function finish(failure, preview)
    self.cancel_request = nil
    self.problem = failure and { message = failure.message } or problem_in(preview)
    if not self.problem then
      self.output = preview
      local label, language, compiler = preview.label, preview.language, preview.compiler
      self.target = { name = preview.target, label = label, language = language, compiler = compiler }
      self:follow_names()
      set_text(self.buffer, preview.text)
    end
    self:show_caption()
    on_done()
  end

  local client = server.client(self.source)
  if not client then
    return finish({ message = 'the server is not running; see :SlangRestart' })
  end
  self:follow_names()
  local params = vim.tbl_extend('force', self.view, { textDocument = { uri = self.source_uri } })
  self.cancel_request = server.send(client, self.buffer, 'slang/preview', params, finish)
end

--- What to tell the user about the problem.
---@return string?
function Pane:warning()
  return self.problem and (self.output and 'Stale: ' or 'No output: ') .. self.problem.message
end

---@private
---@return string
function Pane:summary()
  local parts = { self.target.label }
  parts[#parts + 1] = self.view.entryPoint
  parts[#parts + 1] = self.output and 'by ' .. self.output.compiler
  local assumed = vim.tbl_map(assumptions.spell, self.output and self.output.assumptions or {})
  parts[#parts + 1] = #assumed > 0 and 'assuming ' .. table.concat(assumed, ', ') or nil
  local statistics = self.output and self.output.statistics
  if statistics then
    local instructions = vim.iter(statistics.instructions):fold(0, function(sum, kind)
      return sum + kind[2]
    end)
    parts[#parts + 1] = statistics.bytes .. ' bytes'
    parts[#parts + 1] = instructions > 0 and instructions .. ' instructions' or nil
  end
  return table.concat(parts, ' · ')
end

function Pane:show_caption()
  local warning = self:warning()
  -- Through a variable, so that a `%` in the user's code stays text.
  vim.b[self.buffer].slang_caption = warning or self:summary()
  for _, window in ipairs(vim.fn.win_findbuf(self.buffer)) do
    vim.wo[window][0].winbar = (warning and '%#SlangStale#' or '') .. ' %{b:slang_caption}%<'
  end
end

return Pane
