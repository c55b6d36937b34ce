--- The running server.
local executable = require('twocents.executable')
local messages = require('twocents.messages')

local M = {}

local STOP_MS = 2000
-- The first answer may have to wait for a corpus to be read. CTRL-C ends the wait.
local ANSWER_MS = 60000

--- Whether the last server ended unasked.
M.died = false

---@param buffer? integer
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ name = 'twocents', bufnr = buffer })[1]
end

--- Why a buffer has no assessment, and what to do about it.
---@return string
function M.advice()
  if not executable.find() then
    return executable.MISSING
  elseif M.died then
    return 'the server has stopped. See :Twocents log, then run :Twocents restart'
  end
  return 'open a review, or start one with :Twocents new PRODUCT'
end

--- Offers a buffer to the server again, as setting its 'filetype' does.
---@param buffer integer
function M.attach(buffer)
  if vim.fn.exists('#nvim.lsp.enable#FileType') == 1 and not M.client(buffer) then
    vim.api.nvim_exec_autocmds('FileType', { group = 'nvim.lsp.enable', buffer = buffer })
  end
end

function M.stop()
  local client = M.client()
  if client then
    client:stop()
    vim.wait(STOP_MS, function()
      return not vim.lsp.get_client_by_id(client.id)
    end)
  end
end

--- Stops the server if it runs, and starts it for the open reviews.
function M.restart()
  M.stop()
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buffer) then
      M.attach(buffer)
    end
  end
end

--- The server, started if need be, with the current folder for the settings of a new draft.
local function started()
  local folder = vim.fn.getcwd()
  local config = vim.tbl_extend('force', vim.lsp.config.twocents, { root_dir = folder })
  local id = vim.lsp.start(config, { attach = false, reuse_client = config.reuse_client })
  local client = id and vim.lsp.get_client_by_id(id)
  if not client then
    return nil
  end
  vim.wait(ANSWER_MS, function()
    return client.initialized or client:is_stopped()
  end)
  if client.initialized and not client:is_stopped() then
    local here = { { uri = vim.uri_from_fname(folder), name = folder } }
    if not vim.deep_equal(here, client.workspace_folders) then
      local event = { added = here, removed = client.workspace_folders or {} }
      client:notify('workspace/didChangeWorkspaceFolders', { event = event })
      client.workspace_folders = here
    end
    return client
  end
end

--- Waits for a command's result, so that what is typed next comes after it.
---@param command string
---@param ... any
---@return any result Nil if there is no server.
function M.ask(command, ...)
  local client = executable.find() and started()
  local params = { command = command, arguments = { ... } }
  local response = client and client:request_sync('workspace/executeCommand', params, ANSWER_MS)
  return response and response.result
end

--- Runs a command on a buffer, and calls back with its result.
---@param buffer integer
---@param command string
---@param arguments any[] Those after the buffer's URI.
---@param on_result? fun(result: any)
function M.request(buffer, command, arguments, on_result)
  local client = M.client(buffer)
  if not client then
    return messages.error(M.advice())
  end
  arguments = { vim.uri_from_bufnr(buffer), unpack(arguments) }
  local handler = on_result and function(_, result)
    on_result(result)
  end
  client:exec_cmd(
    { title = command, command = command, arguments = arguments },
    { bufnr = buffer },
    handler
  )
end

--- Runs one of the `twocents.server` commands on a buffer.
---@param buffer integer
---@param name string
---@param ... any
function M.execute(buffer, name, ...)
  M.request(buffer, 'twocents.server.' .. name, { ... })
end

return M
