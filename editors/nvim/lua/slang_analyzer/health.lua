local server = require('slang_analyzer.server')

local M = {}

local function check_program()
  local program = server.program()
  if not program then
    return vim.health.info('The configuration starts the server by a function')
  elseif vim.fn.executable(program) == 0 then
    return vim.health.error(('Cannot find the server `%s`'):format(program), server.ADVICE)
  end
  local started, process = pcall(vim.system, { program, '--version' }, { text = true })
  local result = started and process:wait() or { stderr = process }
  if result.code == 0 then
    vim.health.ok(('%s at %s'):format(vim.trim(result.stdout), vim.fn.exepath(program)))
  else
    vim.health.error(('`%s` does not run: %s'):format(program, result.stderr), server.ADVICE)
  end
end

function M.check()
  vim.health.start('slang-analyzer')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  check_program()
  for _, client in ipairs(server.clients()) do
    vim.health.ok('Running in ' .. (client.root_dir or 'no project'))
  end
  if #server.clients() == 0 then
    vim.health.info('No server is running. One starts when a shader is opened')
  end
  if vim.lsp.get_clients({ name = 'slangd' })[1] then
    vim.health.warn('slangd is running too, so errors appear twice', "Remove vim.lsp.enable('slangd')")
  end
end

return M
