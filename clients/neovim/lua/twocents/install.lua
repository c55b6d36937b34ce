--- Installs the server into Neovim's data folder.
local executable = require('twocents.executable')
local messages = require('twocents.messages')
local server = require('twocents.server')

local M = {}

local NEEDS = 'uv, or Python 3.11 or later'

--- The repository that this plugin is part of.
local function checkout()
  local this_file = debug.getinfo(1, 'S').source:sub(2)
  local plugin = vim.uv.fs_realpath(vim.fn.fnamemodify(this_file, ':p:h:h:h')) --[[@as string]]
  local root = vim.fn.fnamemodify(plugin, ':h:h')
  return vim.uv.fs_stat(vim.fs.joinpath(root, 'server', 'twocents')) and root or nil
end

--- Never a bare name, which an installer would look up on PyPI, where twocents is not published.
local function located(source)
  if source == '' then
    return checkout()
  end
  return source:find('^git%+%a+://') and source or vim.uv.fs_realpath(vim.fs.normalize(source))
end

local function steps(source)
  local environment, own_python = executable.ENVIRONMENT, executable.installed('python')
  local uv = executable.on_path('uv')
  if uv then
    return {
      { uv, 'venv', '--clear', '--no-project', '--python', '>=3.11,<3.16', environment },
      { uv, 'pip', 'install', '--python', own_python, '--reinstall-package', 'twocents', source },
    }
  end
  -- On Windows, `python3` is often only a link to the Store.
  local python = vim.iter({ 'py', 'python3', 'python' }):map(executable.on_path):next()
  return python
    and {
      { python, '-m', 'venv', '--clear', environment },
      { own_python, '-m', 'pip', 'install', source },
    }
end

local function fail(cause)
  messages.error('could not install the server. ' .. cause)
end

local function take(step, ...)
  if not step then
    messages.info('the server is installed.')
    return server.restart()
  end
  local rest = { ... }
  -- In the plugin's own folder, the folder being edited has no say in what is installed.
  executable.spawn(step, { cwd = executable.STORAGE }, function(succeeded, output)
    if succeeded then
      take(unpack(rest))
    else
      fail(('It needs the network, and %s.\n%s'):format(NEEDS, output))
    end
  end)
end

---@param source string A folder, a wheel or a git URL, or "" for this plugin's own repository.
function M.run(source)
  local place = located(source)
  if not place then
    return fail('Say where it is: :Twocents install FOLDER, WHEEL or git+URL')
  end
  local plan = steps(place)
  if not plan then
    return fail(('Install %s, and try again.'):format(NEEDS))
  end
  -- Windows cannot replace the files of a program that runs.
  server.stop()
  vim.fn.mkdir(executable.STORAGE, 'p')
  messages.info('installing the server. This can take a minute.')
  take(unpack(plan))
end

return M
