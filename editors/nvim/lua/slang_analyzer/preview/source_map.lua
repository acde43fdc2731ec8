--- Looking up a source map in both directions. Lines count from 0.
local M = {}

--- The lines generated from what starts on a source line, else from the shortest thing that spans it.
---@param map slang.SourceMap
---@param uri string
---@param line integer
---@return [integer, integer][] # The first line of each run, and the one past its end.
function M.generated_from(map, uri, line)
  local runs, nearest = {}, math.huge
  local path = vim.uri_to_fname(uri)
  local is_wanted = vim.tbl_map(function(source)
    return vim.uri_to_fname(source) == path
  end, map.sources)
  for _, mapping in ipairs(map.mappings) do
    local first, past, source, start_line, _, end_line = unpack(mapping)
    if is_wanted[source + 1] and start_line <= line and line <= end_line then
      local distance = start_line == line and 0 or end_line - start_line
      if distance < nearest then
        runs, nearest = {}, distance
      end
      if distance == nearest then
        table.insert(runs, { first, past })
      end
    end
  end
  return runs
end

---@param map slang.SourceMap
---@param line integer
---@return lsp.Location?
function M.origin_of(map, line)
  for _, mapping in ipairs(map.mappings) do
    local first, past, source, start_line, start_character = unpack(mapping)
    if first <= line and line < past then
      local start = { line = start_line, character = start_character }
      return { uri = map.sources[source + 1], range = { start = start, ['end'] = start } }
    end
  end
end

return M
