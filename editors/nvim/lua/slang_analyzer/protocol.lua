---@meta
-- The server's additions to the protocol, as docs/protocol.md describes them.

---@class slang.View What a preview shows of a file.
---@field target? string Without one, it follows the project's target.
---@field layoutOf? string
---@field entryPoint? string
---@field afterPass? string
---@field compiler? string
---@field macros? string[] Each `NAME=VALUE`.

---@class slang.Assumption
---@field kind 'macro'|'searchPath'
---@field name string
---@field value? string|vim.NIL Absent for a search path, and where it is unknown.
---@field reason string
---@field location? lsp.Location|vim.NIL

---@class slang.SourceMap
---@field sources string[]
---@field mappings integer[][] First and past-the-end generated line, index into `sources`, and a range there.

---@class slang.Statistics
---@field bytes integer
---@field instructions [string, integer][]
---@field resources string[]

---@class slang.Diagnostic: lsp.Diagnostic
---@field uri string

---@class slang.Preview
---@field text string
---@field target string
---@field label string
---@field language string
---@field sourceMap slang.SourceMap
---@field diagnostics slang.Diagnostic[]
---@field compiler string
---@field statistics? slang.Statistics
---@field assumptions slang.Assumption[]

---@class slang.RunOptions What `slang/run` and the debug adapter's `launch` take.
---@field entryPoint? string
---@field macros? string[]
---@field image? integer[]
---@field groups? integer[]
---@field thread? integer[]
---@field pixel? integer[]
---@field values table<string, string>
---@field inputs table<string, string> Paths of files.

---@class slang.Run
---@field diagnostics slang.Diagnostic[]
---@field picture? { png: string, size: integer[] }
---@field output string
---@field inputs? { ignored: table<string, string> }
---@field assumptions slang.Assumption[]

---@class slang.Target
---@field name string
---@field label string
---@field language string
---@field compiler string

---@class slang.EntryPoint
---@field name string
---@field stage string
---@field location lsp.Location

---@class slang.Context
---@field targets slang.Target[]
---@field defaultPreview string
---@field layoutTargets { name: string, label: string }[]
---@field passes string[]
---@field entryPoints slang.EntryPoint[]
---@field runnables slang.EntryPoint[]
---@field variants string[]
---@field variant? string
---@field target? string
---@field includer? string
---@field assumptions slang.Assumption[]
