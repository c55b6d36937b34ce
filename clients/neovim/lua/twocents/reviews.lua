--- Which buffers are reviews, and the last assessment of each.
local M = {}

---@class twocents.Topic
---@field topic string
---@field share? number
---@field required boolean
---@field question string
---@field fragments string[]

---@class twocents.Assessment
---@field product? string
---@field name string
---@field reviews integer
---@field category string
---@field inferred boolean
---@field phrases boolean
---@field coverage integer
---@field minCoverage integer
---@field suggestions twocents.Topic[]
---@field covered twocents.Topic[]
---@field tips? { text: string, labels: string[] }[]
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

local function has_settings(path)
  return vim.fs.root(path, function(name, folder)
    if name == 'pyproject.toml' then
      local readable, lines = pcall(vim.fn.readfile, vim.fs.joinpath(folder, name))
      return readable and table.concat(lines):find('tool.twocents', 1, true) ~= nil
    end
    return name == 'twocents.toml'
  end)
end

--- Why the server should see a buffer. Only the server can tell what the settings include.
---@param buffer integer
---@return 'review'|'settings'|nil
function M.sign(buffer)
  local path = vim.api.nvim_buf_get_name(buffer)
  if path == '' or path:find('^%a[%w+.-]+://') then
    return nil
  end
  local name = vim.fs.basename(path):lower()
  if
    vim.b[buffer].twocents_review
    or name:find('%.review$')
    or name:find('%.review%.%a+$')
    or names_a_product(buffer)
  then
    return 'review'
  end
  return has_settings(path) and 'settings' or nil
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
