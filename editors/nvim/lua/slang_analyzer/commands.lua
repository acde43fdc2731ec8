--- The user's commands. This loads at start-up, so the modules behind them load on first use.
local M = {}

---@param name string
---@return table
local function lazy(name)
  return setmetatable({}, {
    __index = function(_, key)
      return require('slang_analyzer.' .. name)[key]
    end,
  })
end

local assumptions, context, preview, server = lazy('assumptions'), lazy('context'), lazy('preview'), lazy('server')
local run, run_arguments, debugger = lazy('run'), lazy('run.arguments'), lazy('run.debug')

--- The current shader, or the one that the current pane shows.
---@return integer
local function source()
  return run.source_of(preview.source_of(vim.api.nvim_get_current_buf()))
end

---@param candidates fun(buffer: integer, before: string[]): string[] Gets the arguments before the one being typed.
---@return fun(lead: string, line: string, column: integer): string[]
local function completing(candidates)
  return function(lead, line, column)
    local before = vim.split(line:sub(1, column - #lead):gsub('^.-Slang%a*!?', ''), '%s+', { trimempty = true })
    return vim.tbl_filter(function(candidate)
      return vim.startswith(candidate, lead)
    end, candidates(source(), before))
  end
end

function M.define()
  local command = vim.api.nvim_create_user_command

  command('SlangPreview', function(call)
    local view = { target = call.fargs[1], entryPoint = call.fargs[2], afterPass = call.fargs[3] }
    preview.open(source(), view, call.smods, call.bang)
  end, {
    desc = 'Show generated code beside the shader',
    bang = true,
    nargs = '*',
    complete = completing(function(buffer, before)
      return preview.arguments(buffer, before)
    end),
  })

  command('SlangLayout', function(call)
    local view = { target = 'layout', layoutOf = call.fargs[1], entryPoint = preview.WHOLE_PROGRAM }
    preview.open(source(), view, call.smods)
  end, {
    desc = "Show the shader's bindings and offsets",
    nargs = '?',
    complete = completing(function(buffer)
      return preview.layout_targets(buffer)
    end),
  })

  command('SlangRun', function(call)
    run.open(source(), call.fargs)
  end, {
    desc = 'Run the shader on the CPU',
    nargs = '*',
    complete = completing(function(buffer)
      return run_arguments.candidates(buffer)
    end),
  })

  command('SlangDebug', function(call)
    debugger.start(source(), call.fargs)
  end, {
    desc = 'Step through one thread or pixel of the shader, with nvim-dap',
    nargs = '*',
    complete = completing(function(buffer)
      return vim.list_extend(run_arguments.candidates(buffer), { '--thread=', '--pixel=' })
    end),
  })

  command('SlangSource', function()
    preview.go_to_source()
  end, { desc = 'Jump from a preview to the source of the current line' })

  command('SlangSave', function(call)
    preview.save(call.fargs[1], call.bang)
  end, { desc = 'Write the preview to a file', nargs = 1, bang = true, complete = 'file' })

  command('SlangVariant', function(call)
    context.switch_variant(source(), call.fargs[1])
  end, {
    desc = 'Switch to a variant of the project file',
    nargs = '?',
    complete = completing(function(buffer)
      return context.variants(buffer)
    end),
  })

  command('SlangIncluder', function(call)
    context.choose_includer(source(), call.fargs[1])
  end, {
    desc = 'Choose the file inside which this header is analysed',
    nargs = '?',
    complete = completing(function(buffer)
      return context.includers(buffer)
    end),
  })

  command('SlangAssumptions', function()
    assumptions.show(source())
  end, { desc = 'List the macros and search paths that are assumed, with their evidence' })

  command('SlangInit', function()
    assumptions.create_project_file(source())
  end, { desc = 'Write slang-analyzer.toml from what is assumed' })

  command('SlangExpandMacro', function()
    context.expand_macro()
  end, { desc = 'Show what the macro at the cursor expands to' })

  command('SlangRestart', function()
    server.restart()
  end, { desc = 'Restart slang-analyzer' })

  command('SlangLog', function()
    server.open_log()
  end, { desc = "Open the server's log" })
end

return M
