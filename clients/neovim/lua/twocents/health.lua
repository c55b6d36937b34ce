--- :checkhealth twocents
local executable = require('twocents.executable')

local M = {}

local PATIENCE_MS = 30000

local function output(...)
  local succeeded, text = nil, 'it gave no answer'
  executable.run({ ... }, {}, function(...)
    succeeded, text = ...
  end)
  vim.wait(PATIENCE_MS, function()
    return succeeded ~= nil
  end)
  return succeeded, text
end

local function check_library()
  local read, text = output('corpus', 'list', '--format', 'json')
  if not read then
    return vim.health.error('The past reviews cannot be read: ' .. text)
  end
  local products = #vim.json.decode(text).products
  if products > 0 then
    vim.health.ok(('Products with past reviews: %d'):format(products))
  else
    vim.health.info('No past reviews yet. Topics come from the guides; :Twocents add brings tips.')
  end
end

function M.check()
  vim.health.start('twocents')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  local command = executable.find()
  if not command then
    return vim.health.error('The server is not installed', 'Run :Twocents install')
  end
  local runs, version = output('--version')
  if not runs then
    return vim.health.error(command[1] .. ' does not run: ' .. version, 'Run :Twocents install')
  end
  vim.health.ok(('%s (%s)'):format(version, command[1]))
  check_library()
  if require('twocents.server').client() then
    vim.health.ok('The server is running')
  else
    vim.health.info('The server is not running. It starts with a review: try :Twocents new PRODUCT')
  end
end

return M
