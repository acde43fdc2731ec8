--- Finding, asking and restarting the server.
local M = {}

M.NAME = 'slang_analyzer'
M.ADVICE = "Run `cargo build --release` in the plugin's folder, or put the server on your PATH; then :SlangRestart."

local PROGRAM = 'slang-analyzer'
local STOP_TIMEOUT_MS = 2000
local ANSWER_TIMEOUT_MS = 5000

---@type table<integer, true?> By client id.
local indexing = {}
local has_warned = false

---@param message string
---@param level? integer A warning by default.
function M.tell(message, level)
  vim.notify('slang-analyzer: ' .. message, level or vim.log.levels.WARN)
end

--- The program that a plugin manager's build step left in this repository, else the one on the PATH.
---@return string
function M.find_program()
  local here = vim.fs.dirname(vim.fs.normalize(debug.getinfo(1, 'S').source:sub(2)))
  local built = vim.fs.normalize(vim.fs.joinpath(here, '../../../../target/release', PROGRAM))
  return vim.fn.executable(built) == 1 and built or PROGRAM
end

--- The program that the configuration names, unless it starts the server by a function.
---@return string?
function M.program()
  local cmd = vim.lsp.config[M.NAME].cmd
  return type(cmd) == 'table' and cmd[1] or nil
end

--- Neovim itself only writes a line to its log.
---@param buffer integer
function M.warn_if_missing(buffer)
  local program = M.program()
  local is_wanted = (vim.g.slang_analyzer or {}).enable ~= false and vim.bo[buffer].buftype == ''
  if is_wanted and not has_warned and program and vim.fn.executable(program) == 0 then
    has_warned = true
    M.tell(('cannot find the server `%s`. %s'):format(program, M.ADVICE), vim.log.levels.ERROR)
  end
end

---@param buffer? integer
---@return vim.lsp.Client[]
function M.clients(buffer)
  return vim.tbl_filter(function(client)
    return not client:is_stopped()
  end, vim.lsp.get_clients({ name = M.NAME, bufnr = buffer }))
end

--- The buffer's client, or any other if the buffer is closed.
---@param buffer integer
---@return vim.lsp.Client?
function M.client(buffer)
  return M.clients(vim.api.nvim_buf_is_loaded(buffer) and buffer or nil)[1]
end

---@param buffer integer
---@return { textDocument: lsp.TextDocumentIdentifier }
function M.document(buffer)
  return { textDocument = { uri = vim.uri_from_bufnr(buffer) } }
end

--- Since 0.12, Neovim gives a JSON null as `vim.NIL`, which is true.
local function without_nulls(answer)
  if type(answer) == 'table' then
    for key, value in pairs(answer) do
      answer[key] = value ~= vim.NIL and value or nil
    end
  end
  return answer ~= vim.NIL and answer or nil
end

--- Sends a request, and sends it again whenever an edit overtakes it.
---@param client vim.lsp.Client
---@param buffer integer Its pending edits are sent first.
---@param method string
---@param params table
---@param on_done fun(failure: lsp.ResponseError?, answer: any)
---@return fun() cancel
function M.send(client, buffer, method, params, on_done)
  local id, is_cancelled
  local function attempt()
    local _, sent = client:request(method, params, function(failure, answer)
      if is_cancelled then
        return
      elseif failure and failure.code == vim.lsp.protocol.ErrorCodes.ContentModified then
        return attempt()
      end
      on_done(failure, without_nulls(answer))
    end, buffer)
    id = sent
  end
  attempt()
  return function()
    is_cancelled = true
    if id and client.requests[id] then
      client:cancel_request(id)
    end
  end
end

--- Like `client`, but tells the user if there is none.
---@param buffer integer
---@return vim.lsp.Client?
function M.require_client(buffer)
  local client = M.client(buffer)
  if not client then
    M.tell('no server is attached to this buffer. Try :SlangRestart, or :checkhealth slang_analyzer.')
  end
  return client
end

--- Sends a request on the user's behalf, and tells them if it fails.
---@param buffer integer
---@param method string
---@param params table
---@param on_answer? fun(answer: any)
function M.request(buffer, method, params, on_answer)
  local client = M.require_client(buffer)
  if not client then
    return
  end
  M.send(client, buffer, method, params, function(failure, answer)
    if failure then
      M.tell(failure.message, vim.log.levels.ERROR)
    elseif on_answer then
      on_answer(answer)
    end
  end)
end

--- Asks about a buffer and waits, as completing a command must. Nil on any failure.
---@param buffer integer
---@param method string
---@return any
function M.ask(buffer, method)
  local client = M.client(buffer)
  local response = client and client:request_sync(method, M.document(buffer), ANSWER_TIMEOUT_MS, buffer)
  return response and without_nulls(response.result)
end

---@param client vim.lsp.Client
---@return boolean
function M.is_indexing(client)
  return indexing[client.id] == true
end

--- Tells panes and status lines that the server's answers may have changed.
local function announce()
  vim.api.nvim_exec_autocmds('User', { pattern = 'SlangChanged', modeline = false })
end

---@type lsp.Handler
function M.on_status(_, status, context)
  indexing[context.client_id] = status.indexing or nil
  announce()
end

---@param code integer
---@param signal integer
function M.on_exit(code, signal)
  local terminated = 15
  vim.schedule(function()
    if code ~= 0 or (signal ~= 0 and signal ~= terminated) then
      M.tell('the server crashed. :SlangRestart starts it again, and :SlangLog may say why.', vim.log.levels.ERROR)
    end
    announce()
  end)
end

function M.restart()
  for _, client in ipairs(M.clients()) do
    client:stop()
    local has_gone = vim.wait(STOP_TIMEOUT_MS, function()
      return vim.lsp.get_client_by_id(client.id) == nil
    end)
    if not has_gone then
      client:stop(true)
    end
  end
  has_warned = false
  -- Reads the configuration afresh, which finds a program that was built meanwhile.
  vim.lsp.enable(M.NAME)
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    local filetype = vim.bo[buffer].filetype
    if vim.api.nvim_buf_is_loaded(buffer) and vim.list_contains(vim.lsp.config[M.NAME].filetypes, filetype) then
      vim.bo[buffer].filetype = filetype
    end
  end
end

function M.open_log()
  vim.cmd.split({ vim.fn.fnameescape(vim.lsp.log.get_filename()) })
  vim.cmd.normal({ 'G', bang = true })
end

return M
