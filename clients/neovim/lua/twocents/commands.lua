--- :Twocents and its subcommands.
local corpus = require('twocents.corpus')
local executable = require('twocents.executable')
local panel = require('twocents.panel')
local server = require('twocents.server')

local M = {}

local function refuse(message)
  vim.notify('twocents: ' .. message, vim.log.levels.ERROR)
end

--- It needs no server, so that a review can be started before one is installed.
local function new(product)
  local stem = vim.fn.tolower(product):gsub('[%p%s%c]+', '-'):gsub('^-', ''):gsub('-$', '')
  local name = vim.fn.slice(stem == '' and 'draft' or stem, 0, 60) .. '.review.md'
  panel.close()
  vim.cmd({ cmd = vim.bo.modified and 'split' or 'edit', args = { name } })
  if vim.fn.wordcount().words == 0 then
    local plain = product:find("^%a[%w .'-]*$")
    local value = plain and product or '"' .. product:gsub('["\\]', '\\%0') .. '"'
    vim.api.nvim_buf_set_lines(0, 0, -1, false, { '---', 'product: ' .. value, '---', '', '' })
  end
  vim.cmd('$')
  panel.open()
end

local function treat_as_review()
  local buffer = panel.subject()
  if vim.api.nvim_buf_get_name(buffer) == '' then
    return refuse('give the buffer a name first, as with :file NAME.review.md')
  end
  vim.b[buffer].twocents_review = true
  if server.client(buffer) then
    server.execute(buffer, 'treatAsReview', true)
  else
    server.attach(buffer)
  end
end

--- Each takes the rest of the line. `needs` names an argument that must be given.
---@type table<string, { run: fun(argument: string), needs?: string, completes?: string }>
local SUBCOMMANDS = {
  new = { run = new, needs = 'PRODUCT' },
  panel = { run = panel.toggle },
  review = { run = treat_as_review },
  restart = { run = server.restart },
  phrases = {
    run = function()
      server.execute(panel.subject(), 'switchPhrases')
    end,
  },
  add = {
    run = function(argument)
      corpus.add(panel.subject(), argument)
    end,
    needs = 'PATH',
    completes = 'file',
  },
  paste = {
    run = function()
      corpus.paste(panel.subject())
    end,
  },
  install = {
    run = function(source)
      executable.install(source ~= '' and source or nil, server.restart)
    end,
    completes = 'file',
  },
  log = {
    run = function()
      vim.cmd.tabedit(vim.fn.fnameescape(vim.lsp.log.get_filename()))
    end,
  },
}

local function names()
  return vim.fn.sort(vim.tbl_keys(SUBCOMMANDS))
end

---@param line string All that follows `:Twocents`.
function M.run(line)
  local name, argument = vim.trim(line):match('^(%S*)%s*(.*)$')
  local subcommand = SUBCOMMANDS[name == '' and 'panel' or name]
  if not subcommand then
    refuse(('no subcommand %s. Try: %s'):format(name, table.concat(names(), ', ')))
  elseif subcommand.needs and argument == '' then
    refuse(('usage: :Twocents %s %s'):format(name, subcommand.needs))
  else
    subcommand.run(argument)
  end
end

---@param word string
---@param line string
---@return string[]
function M.complete(word, line)
  local name = line:match('Tw%a*%s+(%S+)%s')
  if not name then
    return vim.tbl_filter(function(candidate)
      return vim.startswith(candidate, word)
    end, names())
  end
  local kind = (SUBCOMMANDS[name] or {}).completes
  return kind and vim.fn.getcompletion(word, kind) or {}
end

return M
