--- The side window that follows the review being written.
local keys = require('twocents.keys')
local render = require('twocents.render')
local reviews = require('twocents.reviews')
local server = require('twocents.server')

local M = {}

local WIDTH = 42
local NAMESPACE = vim.api.nvim_create_namespace('twocents.panel')
local HIGHLIGHTS = {
  TwocentsHeading = 'Title',
  TwocentsMuted = 'Comment',
  TwocentsShare = 'DiagnosticInfo',
  TwocentsCovered = 'DiagnosticOk',
  TwocentsRequired = 'DiagnosticError',
  TwocentsLabel = 'DiagnosticHint',
}

local panel = -1
local review = -1
---@type twocents.Line[]
local lines = {}

local function window()
  local found = vim.fn.bufwinid(panel)
  return panel ~= -1 and found ~= -1 and found or nil
end

function M.draw()
  local shown_in = window()
  if not shown_in then
    return
  end
  if reviews.get() then
    review = vim.api.nvim_get_current_buf()
  end
  for name, link in pairs(HIGHLIGHTS) do
    vim.api.nvim_set_hl(0, name, { link = link, default = true })
  end
  local width = vim.api.nvim_win_get_width(shown_in) - 2
  lines = render.lines(reviews.get(review) or server.advice(), width)
  local texts, marks = {}, {}
  for row, line in ipairs(lines) do
    texts[row] = ' '
    for _, chunk in ipairs(line.chunks) do
      marks[#marks + 1] = { row - 1, #texts[row], #texts[row] + #chunk[1], chunk[2] }
      texts[row] = texts[row] .. chunk[1]
    end
  end
  vim.bo[panel].modifiable = true
  vim.api.nvim_buf_set_lines(panel, 0, -1, false, texts)
  vim.bo[panel].modifiable = false
  vim.api.nvim_buf_clear_namespace(panel, NAMESPACE, 0, -1)
  for _, mark in ipairs(marks) do
    local row, start, stop, group = unpack(mark)
    vim.api.nvim_buf_set_extmark(panel, NAMESPACE, row, start, { end_col = stop, hl_group = group })
  end
end

local function create()
  panel = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(panel, 'twocents://panel')
  vim.bo[panel].filetype = 'twocents'
  keys.map(panel, M.close, function()
    return review, lines[vim.fn.line('.')]
  end)
  local group = vim.api.nvim_create_augroup('twocents.panel', {})
  local function on(event, options)
    vim.api.nvim_create_autocmd(event, vim.tbl_extend('error', options, { group = group }))
  end
  on('User', { pattern = 'TwocentsUpdate', callback = M.draw })
  on({ 'BufEnter', 'WinResized', 'ColorScheme' }, { callback = vim.schedule_wrap(M.draw) })
  on('QuitPre', {
    desc = 'The panel does not keep Neovim open',
    callback = function()
      local splits = vim.tbl_filter(function(id)
        return vim.fn.win_gettype(id) ~= 'popup'
      end, vim.api.nvim_tabpage_list_wins(0))
      if #splits == 2 and vim.api.nvim_get_current_buf() ~= panel then
        M.close()
      end
    end,
  })
end

--- Opens the panel, and leaves the cursor where it is.
function M.open()
  if not vim.api.nvim_buf_is_loaded(panel) then
    create()
  end
  if not window() then
    local opened = vim.api.nvim_open_win(panel, false, {
      split = 'right',
      win = -1,
      width = WIDTH,
      style = 'minimal',
    })
    local options = vim.wo[opened][0]
    options.winfixwidth, options.winfixbuf, options.wrap = true, true, false
    options.statusline = ' <CR> write  m covered  x ignore  g? keys'
  end
  M.draw()
end

function M.close()
  local shown_in = window()
  if shown_in then
    -- The last window cannot be closed.
    pcall(vim.api.nvim_win_close, shown_in, true)
  end
end

function M.toggle()
  if window() then
    M.close()
  else
    M.open()
  end
end

--- The buffer that a command means: the current one or, from within the panel, its review.
---@return integer
function M.subject()
  local current = vim.api.nvim_get_current_buf()
  return current == panel and vim.api.nvim_buf_is_loaded(review) and review or current
end

return M
