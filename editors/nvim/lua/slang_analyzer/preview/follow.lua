--- Marks the lines on the other side of the source map from the cursor.
local source_map = require('slang_analyzer.preview.source_map')

local M = {}

local namespace = vim.api.nvim_create_namespace('slang_analyzer.mapped')

---@type table<integer, [integer, integer][]> The marked runs of lines, by buffer.
local marked = {}

---@param panes slang.Pane[]
---@return table<integer, [integer, integer][]>
local function counterparts(panes)
  local current, line = vim.api.nvim_get_current_buf(), vim.fn.line('.') - 1
  local found = {}
  for _, pane in ipairs(panes) do
    -- While a pane is stale, the source has moved under its map.
    local map = not pane.problem and pane.output and pane.output.sourceMap
    local origin = map and pane.buffer == current and source_map.origin_of(map, line)
    if origin then
      found[vim.uri_to_bufnr(origin.uri)] = { { origin.range.start.line, origin.range.start.line + 1 } }
    elseif map and vim.bo[current].buftype == '' then
      found[pane.buffer] = source_map.generated_from(map, vim.uri_from_bufnr(current), line)
    end
  end
  return found
end

---@param panes slang.Pane[] Those on screen.
function M.mark(panes)
  for buffer in pairs(marked) do
    if vim.api.nvim_buf_is_valid(buffer) then
      vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
    end
  end
  marked = counterparts(panes)
  for buffer, runs in pairs(marked) do
    for _, run in ipairs(vim.api.nvim_buf_is_loaded(buffer) and runs or {}) do
      local style = { end_row = run[2] - 1, line_hl_group = 'SlangMapped', strict = false }
      vim.api.nvim_buf_set_extmark(buffer, namespace, run[1], 0, style)
    end
  end
end

--- Shows the last of a pane's marked runs, unless one is on screen: the earlier ones are mostly declarations for it.
---@param pane slang.Pane
function M.reveal(pane)
  local runs = marked[pane.buffer] or {}
  for _, window in ipairs(runs[1] and vim.fn.win_findbuf(pane.buffer) or {}) do
    local top, bottom = vim.fn.line('w0', window), vim.fn.line('w$', window)
    local is_seen = vim.iter(runs):any(function(run)
      return run[1] < bottom and run[2] >= top
    end)
    if not is_seen then
      vim.api.nvim_win_call(window, function()
        vim.cmd(('keepjumps normal! %dGzz'):format(runs[#runs][1] + 1))
      end)
    end
  end
end

return M
