--- What a shader's buffer gains when the server attaches: code lenses and a status line.
local server = require('slang_analyzer.server')

local M = {}

local options = vim.g.slang_analyzer or {}

--- Neovim 0.12 keeps lenses up to date by itself.
local refreshes_lenses = options.code_lens ~= false and not vim.lsp.codelens.enable

---@param buffer integer
---@param parts string[]
local function set_status(buffer, parts)
  local status = table.concat(parts, ' · ')
  if vim.api.nvim_buf_is_loaded(buffer) and vim.b[buffer].slang_status ~= status then
    vim.b[buffer].slang_status = status
    vim.cmd.redrawstatus({ bang = true })
  end
end

---@param buffer integer
local function update(buffer)
  local client = server.client(buffer)
  if not client then
    return set_status(buffer, { 'Slang: server stopped' })
  end
  ---@param context slang.Context?
  server.send(client, buffer, 'slang/context', server.document(buffer), function(_, context)
    if context then
      local parts = { 'Slang' }
      parts[#parts + 1] = context.variant
      parts[#parts + 1] = context.target
      parts[#parts + 1] = context.includer and 'in ' .. vim.fs.basename(vim.uri_to_fname(context.includer))
      parts[#parts + 1] = #context.assumptions > 0 and #context.assumptions .. ' assumed' or nil
      parts[#parts + 1] = server.is_indexing(client) and 'indexing' or nil
      set_status(buffer, parts)
    end
  end)
  if refreshes_lenses then
    vim.lsp.codelens.refresh({ bufnr = buffer })
  end
end

--- Adds the status to Neovim's default status line. One that the user or a plugin has set is left alone.
---@param window integer
local function extend_status_line(window)
  local default = vim.api.nvim_get_option_info2('statusline', {}).default
  if options.status_line ~= false and vim.wo[window].statusline == default then
    local line = default ~= '' and default or '%<%f %h%w%m%r%=%-14.(%l,%c%V%) %P'
    vim.wo[window][0].statusline = line:gsub('%%=', "%0%%{get(b:, 'slang_status', '')}   ", 1)
  end
end

---@param buffer integer
function M.attach(buffer)
  require('slang_analyzer.names').track(buffer)
  if options.code_lens ~= false and not refreshes_lenses then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
  vim.tbl_map(extend_status_line, vim.fn.win_findbuf(buffer))
  set_status(buffer, { 'Slang' })
  update(buffer)
end

local group = vim.api.nvim_create_augroup('slang_analyzer.buffer', {})
vim.api.nvim_create_autocmd('User', {
  group = group,
  pattern = 'SlangChanged',
  callback = function()
    for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
      if vim.b[buffer].slang_status and vim.fn.win_findbuf(buffer)[1] then
        update(buffer)
      end
    end
  end,
})
vim.api.nvim_create_autocmd('BufWinEnter', {
  group = group,
  callback = function(event)
    if vim.b[event.buf].slang_status then
      extend_status_line(vim.api.nvim_get_current_win())
      update(event.buf)
    end
  end,
})

return M
