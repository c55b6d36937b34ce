--- Finds, installs and runs the `twocents` command.
local M = {}

M.MISSING = 'the server is not installed. Run :Twocents install'

local WINDOWS = vim.fn.has('win32') == 1
local STORAGE = vim.fs.joinpath(vim.fn.stdpath('data') --[[@as string]], 'twocents')
local ENVIRONMENT = vim.fs.joinpath(STORAGE, 'server')

local function installed(name)
  return vim.fs.joinpath(ENVIRONMENT, WINDOWS and 'Scripts' or 'bin', name)
    .. (WINDOWS and '.exe' or '')
end

--- The command without `serve`: the one configured, the one on PATH, or the plugin's own.
---@return string[]?
function M.find()
  local configured = (vim.lsp.config.twocents or {}).cmd
  if type(configured) == 'table' then
    local command = vim.tbl_filter(function(word)
      return word ~= 'serve' and word ~= '--stdio'
    end, configured)
    return vim.fn.executable(command[1]) == 1 and command or nil
  end
  for _, candidate in ipairs({ 'twocents', installed('twocents') }) do
    local path = vim.fn.exepath(candidate)
    -- Windows looks in the current folder first, and opening a folder must not run its code.
    if path ~= '' and not (WINDOWS and vim.fn.fnamemodify(path, ':p:h') == vim.fn.getcwd()) then
      return { path }
    end
  end
end

--- Runs the command, and calls back if it succeeds. A failure is shown.
---@param arguments string[]
---@param options vim.SystemOpts
---@param on_success fun(stdout: string, stderr: string)
function M.run(arguments, options, on_success)
  local command = M.find()
  if not command then
    return vim.notify('twocents: ' .. M.MISSING, vim.log.levels.ERROR)
  end
  vim.system(
    vim.list_extend(command, arguments),
    vim.tbl_extend('force', options, { text = true }),
    vim.schedule_wrap(function(done)
      if done.code == 0 then
        on_success(done.stdout, done.stderr)
      else
        vim.notify('twocents: ' .. vim.trim(done.stderr), vim.log.levels.ERROR)
      end
    end)
  )
end

--- The tool that an install would use, if there is one.
---@return string?
function M.installer()
  return vim.iter({ 'uv', WINDOWS and 'py' or 'python3', 'python' }):find(function(name)
    return vim.fn.executable(name) == 1
  end)
end

--- The repository that this plugin is part of.
local function checkout()
  local this_file = debug.getinfo(1, 'S').source:sub(2)
  local plugin = vim.uv.fs_realpath(vim.fn.fnamemodify(this_file, ':p:h:h:h')) --[[@as string]]
  local root = vim.fn.fnamemodify(plugin, ':h:h')
  return vim.uv.fs_stat(vim.fs.joinpath(root, 'server', 'twocents')) and root or nil
end

local function install_steps(installer, source)
  local python = installed('python')
  if installer == 'uv' then
    return {
      { 'uv', 'venv', '--clear', '--no-project', '--python', '>=3.11,<3.14', ENVIRONMENT },
      { 'uv', 'pip', 'install', '--python', python, '--reinstall-package', 'twocents', source },
    }
  end
  return {
    { installer, '-m', 'venv', '--clear', ENVIRONMENT },
    { python, '-m', 'pip', 'install', source },
  }
end

--- Installs the server into Neovim's data folder.
---@param source? string A folder, a wheel or a git URL; by default this plugin's own repository.
---@param on_success fun()
function M.install(source, on_success)
  local function fail(cause)
    vim.notify('twocents: could not install the server. ' .. cause, vim.log.levels.ERROR)
  end
  local installer = M.installer()
  source = source and (vim.uv.fs_realpath(vim.fs.normalize(source)) or source) or checkout()
  if not installer then
    return fail('Install uv (https://docs.astral.sh/uv/) or Python 3.11 or later, and try again.')
  elseif not source then
    return fail('Say where it is: :Twocents install FOLDER, WHEEL or git+URL')
  end
  vim.fn.mkdir(STORAGE, 'p')
  vim.notify('twocents: installing the server. This can take a minute.')
  local steps = install_steps(installer, source)
  local function take(index)
    if not steps[index] then
      vim.notify('twocents: the server is installed.')
      return on_success()
    end
    -- In the plugin's own folder, the folder being edited has no say in what is installed.
    vim.system(
      steps[index],
      { cwd = STORAGE, text = true },
      vim.schedule_wrap(function(done)
        if done.code == 0 then
          return take(index + 1)
        end
        local output = vim.trim(done.stderr ~= '' and done.stderr or done.stdout)
        fail('It needs the network, and uv or Python 3.11 or later.\n' .. output)
      end)
    )
  end
  take(1)
end

return M
