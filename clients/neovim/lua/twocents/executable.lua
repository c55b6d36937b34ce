--- Finds and runs programs, above all the `twocents` command.
local M = {}

M.MISSING = 'the server is not installed. Run :Twocents install'
M.STORAGE = vim.fs.joinpath(vim.fn.stdpath('data') --[[@as string]], 'twocents')
M.ENVIRONMENT = vim.fs.joinpath(M.STORAGE, 'server')

local WINDOWS = vim.fn.has('win32') == 1
local EXE = WINDOWS and '.exe' or ''

--- Where the plugin's own install keeps a program.
---@param name string
---@return string
function M.installed(name)
  return vim.fs.joinpath(M.ENVIRONMENT, WINDOWS and 'Scripts' or 'bin', name .. EXE)
end

--- Looks only in absolute folders. exepath() may look in the current one, and opening a folder
--- must not run its code.
---@param name string
---@return string?
function M.on_path(name)
  for folder in vim.gsplit(vim.env.PATH or '', WINDOWS and ';' or ':') do
    local path = vim.fs.joinpath(folder, name .. EXE)
    if vim.fn.isabsolutepath(folder) == 1 and vim.fn.executable(path) == 1 then
      return path
    end
  end
end

--- The command without `serve`: the one configured, the one on PATH, or the plugin's own.
---@return string[]?
function M.find()
  local configured = (vim.lsp.config.twocents or {}).cmd
  local command = { M.on_path('twocents') or M.installed('twocents') }
  if type(configured) == 'table' then
    command = vim.tbl_filter(function(word)
      return word ~= 'serve' and word ~= '--stdio'
    end, configured)
  end
  return vim.fn.executable(command[1]) == 1 and command or nil
end

--- Runs a program, and calls back with whether it succeeded, and its output or its complaint.
---@param command string[]
---@param options vim.SystemOpts
---@param on_exit fun(succeeded: boolean, output: string, stdout?: string)
function M.spawn(command, options, on_exit)
  local finish = vim.schedule_wrap(function(done)
    local failed = done.code ~= 0 or done.signal ~= 0
    on_exit(
      not failed,
      vim.trim(failed and done.stderr ~= '' and done.stderr or done.stdout),
      done.stdout
    )
  end)
  -- It throws if the program cannot start, as when its Python has been removed.
  local started, cause =
    pcall(vim.system, command, vim.tbl_extend('error', options, { text = true }), finish)
  if not started then
    on_exit(false, tostring(cause))
  end
end

--- Runs `twocents`, as `spawn` does.
---@param arguments string[]
---@param options vim.SystemOpts
---@param on_exit fun(succeeded: boolean, output: string, stdout?: string)
function M.run(arguments, options, on_exit)
  local command = M.find()
  if not command then
    return on_exit(false, M.MISSING)
  end
  M.spawn(vim.list_extend(command, arguments), options, on_exit)
end

return M
