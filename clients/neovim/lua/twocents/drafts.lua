--- Starts a draft, or makes one of a buffer.
local executable = require('twocents.executable')
local messages = require('twocents.messages')
local panel = require('twocents.panel')
local server = require('twocents.server')
local treated = require('twocents.treated')

local M = {}

local function free_name()
  local name, number = 'draft.review.md', 1
  while vim.uv.fs_stat(name) or vim.fn.bufexists(name) == 1 do
    number = number + 1
    name = ('draft-%d.review.md'):format(number)
  end
  return name
end

--- So that a review can be started before the server is installed.
---@param product string
local function bare_draft(product)
  local plain = product:find("^%a[%w .'-]*$")
  local value = plain and product or '"' .. product:gsub('["\\]', '\\%0') .. '"'
  return { name = free_name(), text = ('---\nproduct: %s\n---\n\n\n'):format(value) }
end

--- A draft that was already started is opened as it is.
---@param product string
function M.new(product)
  local draft = server.ask('twocents.server.newDraft', product) or bare_draft(product)
  panel.close()
  vim.cmd({ cmd = vim.bo.modified and 'split' or 'edit', args = { draft.name } })
  if vim.fn.wordcount().words == 0 then
    vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split((draft.text:gsub('\n$', '')), '\n'))
  end
  vim.cmd('$')
  panel.open()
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
  treated.set(buffer, true)
  if server.client(buffer) then
    server.execute(buffer, 'treatAsReview', true)
  elseif options.filetype == filetype then
    server.attach(buffer)
  else
    options.filetype = filetype
  end
end

--- Undoes `adopt`.
---@param buffer integer
function M.disown(buffer)
  treated.set(buffer, false)
  server.execute(buffer, 'treatAsReview', false)
end

--- The server forgets that a document is a review when it is closed.
---@param client_id integer
---@param uri string A document that this client has just opened.
function M.remind(client_id, uri)
  local client = server.client()
  local buffer = client and client.id == client_id and vim.uri_to_bufnr(uri)
  if buffer and treated.is_review(buffer) then
    server.execute(buffer, 'treatAsReview', true)
  end
end

return M
