--- Keeps the server's name for a buffer right. The protocol knows a document only by the URI that its name gives.
local server = require('slang_analyzer.server')

local M = {}

local UNTITLED = 'untitled:///shader-'

--- Neovim tells a server of a new name only at the next write, and meanwhile sends edits under the new one.
---@param buffer integer
---@param group integer
local function reattach_on_rename(buffer, group)
  local detached = {} ---@type vim.lsp.Client[]
  vim.api.nvim_create_autocmd('BufFilePre', {
    group = group,
    buffer = buffer,
    nested = true,
    callback = function()
      detached = server.clients(buffer)
      for _, client in ipairs(detached) do
        vim.lsp.buf_detach_client(buffer, client.id)
      end
    end,
  })
  vim.api.nvim_create_autocmd('BufFilePost', {
    group = group,
    buffer = buffer,
    nested = true,
    callback = function()
      for _, client in ipairs(detached) do
        vim.lsp.buf_attach_client(buffer, client.id)
      end
    end,
  })
end

--- All buffers without a name have one URI, so this one gets a name. It is still written as if it had none.
---@param buffer integer
---@param group integer
local function name_untitled(buffer, group)
  local name = UNTITLED .. buffer
  vim.api.nvim_buf_set_name(buffer, name)
  vim.api.nvim_create_autocmd('BufWriteCmd', {
    group = group,
    buffer = buffer,
    nested = true,
    callback = function(event)
      if event.file == name then
        vim.api.nvim_echo({ { 'E32: No file name' } }, true, { err = true })
        return
      end
      vim.api.nvim_del_autocmd(event.id)
      local file = vim.fn.fnameescape(event.file)
      if vim.api.nvim_buf_get_name(buffer) == name then
        vim.cmd('silent keepalt file ' .. file)
      end
      -- Neovim has already refused a file that exists, unless the user allowed it.
      vim.cmd(('write! %s %s'):format(vim.v.cmdarg, file))
    end,
  })
end

---@param buffer integer
function M.track(buffer)
  if vim.b[buffer].slang_is_tracked then
    return
  end
  vim.b[buffer].slang_is_tracked = true
  local group = vim.api.nvim_create_augroup('slang_analyzer.names.' .. buffer, {})
  reattach_on_rename(buffer, group)
  -- Not while the client is still attaching.
  vim.schedule(function()
    if vim.api.nvim_buf_is_loaded(buffer) and vim.api.nvim_buf_get_name(buffer) == '' then
      name_untitled(buffer, group)
    end
  end)
end

return M
