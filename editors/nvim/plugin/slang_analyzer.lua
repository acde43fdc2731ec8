if vim.g.loaded_slang_analyzer then
  return
end
vim.g.loaded_slang_analyzer = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('slang-analyzer needs Neovim 0.11 or later.', vim.log.levels.ERROR)
  return
end

--- Claims a file whose extension belongs to another language too, as `.fs` does to F#.
---@param buffer integer?
---@return string?
local function glsl_if_versioned(_, buffer)
  local lines = buffer and vim.api.nvim_buf_get_lines(buffer, 0, 100, false) or {}
  return ('\n' .. table.concat(lines, '\n')):find('\n%s*#%s*version%s+%d%d%d') and 'glsl' or nil
end

local contested = {} ---@type table<string, function>
for _, extension in ipairs({ 'fs', 'gs', 'fsh', 'mesh', 'task' }) do
  contested['.*%.' .. extension] = glsl_if_versioned
end

vim.filetype.add({
  pattern = contested,
  extension = {
    slang = 'shaderslang',
    slangh = 'shaderslang',
    hlsl = 'hlsl',
    hlsli = 'hlsl',
    fx = 'hlsl',
    fxh = 'hlsl',
    usf = 'hlsl',
    ush = 'hlsl',
    cginc = 'hlsl',
    compute = 'hlsl',
    raytrace = 'hlsl',
    glsl = 'glsl',
    vert = 'glsl',
    frag = 'glsl',
    comp = 'glsl',
    geom = 'glsl',
    tesc = 'glsl',
    tese = 'glsl',
    rgen = 'glsl',
    rint = 'glsl',
    rahit = 'glsl',
    rchit = 'glsl',
    rmiss = 'glsl',
    rcall = 'glsl',
    vs = 'glsl',
    vsh = 'glsl',
    gsh = 'glsl',
    tcs = 'glsl',
    tes = 'glsl',
    glsli = 'glsl',
    glslh = 'glsl',
    glslinc = 'glsl',
    -- Godot uses this extension too.
    ---@param buffer integer?
    ---@return string
    shader = function(_, buffer)
      local lines = buffer and vim.api.nvim_buf_get_lines(buffer, 0, 100, false) or {}
      return table.concat(lines, '\n'):find('%f[%w]Shader%s*"') and 'shaderlab' or 'gdshader'
    end,
    slangir = 'slangir',
    spvasm = 'spvasm',
  },
})

for group, link in pairs({ SlangMapped = 'Visual', SlangInactive = 'Comment', SlangStale = 'DiagnosticWarn' }) do
  vim.api.nvim_set_hl(0, group, { link = link, default = true })
end

require('slang_analyzer.commands').define()

local group = vim.api.nvim_create_augroup('slang_analyzer', {})
vim.api.nvim_create_autocmd('FileType', {
  group = group,
  pattern = { 'shaderslang', 'hlsl', 'glsl', 'shaderlab' },
  callback = function(event)
    require('slang_analyzer.server').warn_if_missing(event.buf)
  end,
})
-- Not the configuration's `on_attach`, which a user's own would replace.
vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'slang_analyzer' then
      require('slang_analyzer.buffer').attach(event.buf)
    end
  end,
})

if (vim.g.slang_analyzer or {}).enable ~= false then
  vim.lsp.enable('slang_analyzer')
end
