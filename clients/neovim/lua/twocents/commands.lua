--- :Twocents and its subcommands.
local category = require('twocents.category')
local corpus = require('twocents.corpus')
local drafts = require('twocents.drafts')
local install = require('twocents.install')
local messages = require('twocents.messages')
local panel = require('twocents.panel')
local posting = require('twocents.posting')
local products = require('twocents.products')
local server = require('twocents.server')

local M = {}

--- An argument may hold spaces as it is, but habit quotes or escapes them.
local function unquoted(argument)
  local _, within = argument:match('^(["\'])(.*)%1$')
  return within or (argument:gsub('\\ ', ' '))
end

local function add(argument)
  local path, product = argument:match('^(.-)%s+%-%-product[%s=]+(.+)$')
  corpus.add(panel.subject(), unquoted(path or argument), product and unquoted(product))
end

--- Each takes the rest of the line. `needs` names an argument that must be given.
---@type table<string, { run: fun(argument: string), needs?: string, completes?: string }>
local SUBCOMMANDS = {
  new = {
    run = function(product)
      if product == '' then
        products.pick('What are you reviewing?', nil, drafts.new)
      else
        drafts.new(unquoted(product))
      end
    end,
  },
  panel = { run = panel.toggle },
  review = {
    run = function(argument)
      local change = argument == 'off' and drafts.disown or drafts.adopt
      change(panel.subject())
    end,
  },
  copy = {
    run = function(part)
      posting.copy(panel.subject(), part)
    end,
  },
  undo = { run = corpus.undo },
  category = {
    run = function(words)
      category.choose(panel.subject(), unquoted(words))
    end,
  },
  restart = { run = server.restart },
  phrases = {
    run = function()
      server.execute(panel.subject(), 'switchPhrases')
    end,
  },
  add = { run = add, needs = 'PATH', completes = 'file' },
  paste = {
    run = function()
      corpus.paste(panel.subject())
    end,
  },
  install = {
    run = function(source)
      install.run(unquoted(source))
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
    messages.error(('no subcommand %s. Try: %s'):format(name, table.concat(names(), ', ')))
  elseif subcommand.needs and argument == '' then
    messages.error(('usage: :Twocents %s %s'):format(name, subcommand.needs))
  else
    subcommand.run(argument)
  end
end

---@param word string
---@param line string The command line, up to the cursor.
---@return string[]
function M.complete(word, line)
  local name, argument = line:match('Tw%a*%s+(%S+)%s+(.*)$')
  if not name then
    return vim.tbl_filter(function(candidate)
      return vim.startswith(candidate, word)
    end, names())
  end
  local kind = (SUBCOMMANDS[name] or {}).completes
  -- Neovim replaces only the last word, though the path may have several.
  local kept = #unquoted(argument:sub(1, #argument - #word))
  return vim.tbl_map(function(path)
    return path:sub(kept + 1)
  end, kind and vim.fn.getcompletion(unquoted(argument), kind) or {})
end

return M
