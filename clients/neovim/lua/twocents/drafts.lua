--- Starts a draft, or makes one of a buffer.
local executable = require('twocents.executable')
local messages = require('twocents.messages')
local panel = require('twocents.panel')
local server = require('twocents.server')

local M = {}

local LONGEST_STEM = 60
local TEMPLATE_MS = 10000

--- What `twocents new` writes or, if that cannot be had in time, the front matter alone.
---@param product string
---@return string[]
local function template(product)
  local command = executable.find()
  if command then
    vim.list_extend(command, { 'new', '--output', '-', '--', product })
    local started, process = pcall(vim.system, command, { text = true })
    local done = started and process:wait(TEMPLATE_MS)
    if done and done.code == 0 and done.stdout ~= '' then
      return vim.split(((done.stdout or ''):gsub('\n$', '')), '\n')
    end
  end
  local plain = product:find("^%a[%w .'-]*$")
  local value = plain and product or '"' .. product:gsub('["\\]', '\\%0') .. '"'
  return { '---', 'product: ' .. value, '---', '', '' }
end

--- As in `twocents new`, "S24+" is not "S24", and long names that start alike stay apart.
---@param product string
local function file_name(product)
  local name = vim.fn.tolower(vim.trim(product)):gsub('&', ' and '):gsub('(%a)#', '%1sharp ')
  name = vim.fn.substitute(name, [[\v(\k|\+)@<=\+(\a\a)@!( plus>)?]], ' plus ', 'g')
  local stem = name:gsub('[%p%s%c]+', '-'):gsub('^-', ''):gsub('-$', '')
  if vim.fn.strchars(stem) > LONGEST_STEM or name:find('[#$%%*<=>@\\^`{}~]') then
    stem = vim.fn.slice(stem, 0, LONGEST_STEM - 9):gsub('-$', '')
    stem = stem .. '-' .. vim.fn.sha256(name):sub(1, 8)
  end
  return (stem == '' and 'draft' or stem) .. '.review.md'
end

--- It needs no server, so that a review can be started before one is installed.
---@param product string
function M.new(product)
  local name = file_name(product)
  panel.close()
  vim.cmd({ cmd = vim.bo.modified and 'split' or 'edit', args = { name } })
  if vim.fn.wordcount().words == 0 then
    vim.api.nvim_buf_set_lines(0, 0, -1, false, template(product))
  end
  vim.cmd('$')
  panel.open()
end

local function free_name()
  local name, number = 'draft.review.md', 1
  while vim.uv.fs_stat(name) or vim.fn.bufexists(name) == 1 do
    number = number + 1
    name = ('draft-%d.review.md'):format(number)
  end
  return name
end

--- Treats a buffer as a review, and leaves its text as it is.
---@param buffer integer
function M.adopt(buffer)
  local options = vim.bo[buffer]
  local filetype = options.filetype == '' and 'markdown' or options.filetype
  if
    options.buftype ~= '' or not vim.list_contains(vim.lsp.config.twocents.filetypes, filetype)
  then
    return messages.error('open a Markdown or text buffer first')
  elseif not executable.find() then
    return messages.error(executable.MISSING)
  end
  -- Neovim's client tells documents apart by name alone.
  if vim.api.nvim_buf_get_name(buffer) == '' then
    local name = free_name()
    vim.api.nvim_buf_set_name(buffer, name)
    messages.info(('this buffer is now %s, and is not yet written'):format(name))
  end
  vim.b[buffer].twocents_review = true
  if server.client(buffer) then
    server.execute(buffer, 'treatAsReview', true)
  elseif options.filetype == filetype then
    server.attach(buffer)
  else
    options.filetype = filetype
  end
end

--- The server forgets that a document is a review when it is closed.
---@param client_id integer
---@param uri string A document that this client has just opened.
function M.remind(client_id, uri)
  local client = server.client()
  local buffer = client and client.id == client_id and vim.uri_to_bufnr(uri)
  if buffer and vim.b[buffer].twocents_review then
    server.execute(buffer, 'treatAsReview', true)
  end
end

return M
