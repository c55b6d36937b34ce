--- Which buffers are reviews, and the last assessment of each.
local M = {}

---@class twocents.Topic
---@field topic string
---@field share? number
---@field required boolean
---@field claimed boolean
---@field question string
---@field fragments string[]
---@field claims? { text: string }[]

---@class twocents.Assessment
---@field product? string
---@field name string
---@field reviews integer
---@field category string
---@field inferred boolean
---@field category_from? 'stated'|'library'|'name'|'text'
---@field category_candidates string[]
---@field phrases boolean
---@field coverage integer
---@field minCoverage integer
---@field suggestions twocents.Topic[]
---@field covered twocents.Topic[]
---@field ignored string[]
---@field tips? { text: string, labels: string[] }[]
---@field claims? { text: string }[]
---@field tipsFrom 'product'|'category'
---@field provisional boolean
---@field problem? string

local FRONT_MATTER_LINES = 100

---@type table<integer, twocents.Assessment>
local assessments = {}

local function names_a_product(buffer)
  local lines = vim.api.nvim_buf_get_lines(buffer, 0, FRONT_MATTER_LINES, false)
  local head = vim.trim(table.concat(lines, '\n')):lower()
  return (head:find('^%-%-%-') or head:find('^%+%+%+')) and head:find('\nproduct%s*[:=]')
end

--- Only the server can tell which files the settings include.
---@param buffer integer
---@return boolean
function M.has_settings(buffer)
  local root = vim.fs.root(buffer, function(name, folder)
    if name == 'pyproject.toml' then
      local readable, lines = pcall(vim.fn.readfile, vim.fs.joinpath(folder, name))
      return readable and table.concat(lines):find('tool.twocents', 1, true) ~= nil
    end
    return name == 'twocents.toml'
  end)
  return root ~= nil
end

---@param buffer integer
---@return boolean
function M.looks_like_one(buffer)
  local name = vim.fs.basename(vim.api.nvim_buf_get_name(buffer)):lower()
  local named = name:find('%.review$') or name:find('%.review%.%a+$')
  return (named or names_a_product(buffer)) ~= nil or require('twocents.treated').is_review(buffer)
end

---@param buffer? integer
---@return twocents.Assessment?
function M.get(buffer)
  return assessments[(buffer or 0) == 0 and vim.api.nvim_get_current_buf() or buffer]
end

---@param buffer integer
---@param assessment? twocents.Assessment
function M.set(buffer, assessment)
  assessments[buffer] = assessment
  -- This may be called while a buffer is being unloaded, when no text may change.
  vim.schedule(function()
    if vim.api.nvim_buf_is_loaded(buffer) then
      require('twocents.popups').close_on_escape()
      require('twocents.decorations').update(buffer, assessments[buffer] ~= nil)
    end
    vim.api.nvim_exec_autocmds('User', { pattern = 'TwocentsUpdate', data = { buffer = buffer } })
    vim.cmd('redrawstatus!')
  end)
end

--- Takes the server's notification. Whether null arrives as vim.NIL depends on Neovim's version.
---@param uri string
---@param assessment any
function M.update(uri, assessment)
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) and vim.uri_from_bufnr(buffer) == uri then
      local options = { luanil = { object = true } }
      M.set(buffer, vim.json.decode(vim.json.encode({ held = assessment }), options).held)
    end
  end
end

return M
