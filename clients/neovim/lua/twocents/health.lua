--- :checkhealth twocents
local M = {}

local function output(command, ...)
  local done =
    vim.system(vim.list_extend({ unpack(command) }, { ... }), { text = true }):wait(30000)
  return done.code == 0, vim.trim(done.code == 0 and done.stdout or done.stderr or '')
end

local function check_library(command)
  local read, text = output(command, 'corpus', 'list', '--format', 'json')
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
  local executable = require('twocents.executable')
  local command = executable.find()
  if not command then
    local advice = { 'Run :Twocents install' }
    if not executable.installer() then
      table.insert(advice, 1, 'Install uv, or Python 3.11 or later')
    end
    return vim.health.error('The server is not installed', advice)
  end
  local runs, version = output(command, '--version')
  if not runs then
    return vim.health.error(command[1] .. ' does not run: ' .. version, 'Run :Twocents install')
  end
  vim.health.ok(('%s (%s)'):format(version, command[1]))
  check_library(command)
  if require('twocents.server').client() then
    vim.health.ok('The server is running')
  else
    vim.health.info('The server is not running. It starts with a review: try :Twocents new PRODUCT')
  end
end

return M
