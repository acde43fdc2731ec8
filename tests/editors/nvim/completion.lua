-- Completion and refactorings, with Neovim's own completion, which inserts the first item at once.

--- Opens a new file with these lines, the cursor on the last but one, once the server is there.
---@param name string
---@param lines string[]
local function start(editor, name, lines)
  vim.fn.writefile(lines, editor.workspace .. '/' .. name)
  editor:command(('edit +%d %s'):format(#lines - 1, name))
  editor:expect('lsp', function() return vim.bo.omnifunc end)
  editor:run(function()
    _G.answers = 0
    vim.api.nvim_create_autocmd('LspRequest', {
      group = vim.api.nvim_create_augroup('count_answers', {}),
      callback = function(event)
        local request = event.data.request
        if request.method == 'textDocument/completion' and request.type == 'complete' then
          vim.defer_fn(function() _G.answers = answers + 1 end, 50)
        end
      end,
    })
  end)
end

local function text()
  return table.concat(vim.tbl_map(vim.trim, vim.api.nvim_buf_get_lines(0, 0, -1, true)), '\n')
end

--- Types a new line, asks for completion at its end, and goes on with `after` once the answer has come.
---@param typed string
---@param after string
local function complete(editor, typed, after)
  local count = editor:run(function() return answers end)
  editor:keys('o' .. typed:gsub('<', '<lt>') .. '<C-x><C-o>')
  editor:expect(('[%d]'):format(count + 1), function() return ('[%d]'):format(answers) end)
  editor:keys(after .. '<Esc>')
end

---@param test fun(name: string, body: fun(editor: table))
return function(test)
  test('completion keeps a name that is being declared', function(editor)
    start(editor, 'new.slang', { 'static int counter;', 'void f() {', '}' })
    complete(editor, 'uint* count', ';')
    complete(editor, 'for (int coun', ' = 0;;) {} }')
    complete(editor, 'void g<T', '>() {')
    complete(editor, '#ifndef GUARD', '<CR>#endif')
    editor:expect('uint* count;\nfor (int coun = 0;;) {} }\nvoid g<T>() {\n#ifndef GUARD\n#endif', text)

    start(editor, 'new.hlsl', { 'struct Light {', '};' })
    complete(editor, 'Texture2D<float> Li', ';')
    editor:expect('Texture2D<float> Li;', text)

    start(editor, 'new.frag', { '#version 450', 'struct LightData { int a; };', '' })
    complete(editor, 'uniform Light', '<CR>{ int b; };')
    editor:expect('uniform Light\n{ int b; };', text)
  end)

  test('completion puts the likeliest first', function(editor)
    start(editor, 'new.slang', { 'void f(float3 v) {', '}' })
    complete(editor, 'float3 n = no', '(v);')
    editor:expect('float3 n = normalize(v);', text)
  end)

  test('extracts a variable', function(editor)
    start(editor, 'new.hlsl', { 'float f(float a) {', 'return 2 * sin(a);', '}' })
    editor:keys('fsvf)gra')
    editor:pick_first('Extract into a variable')
    editor:expect('float value = sin(a);\nreturn 2 * value;', text)
  end)
end
