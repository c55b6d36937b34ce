--- The running server.
local executable = require('twocents.executable')
local messages = require('twocents.messages')

local M = {}

local STOP_MS = 2000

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

--- Runs one of the server's commands on a buffer.
---@param buffer integer
---@param name string
---@param ... any
function M.execute(buffer, name, ...)
  local client = M.client(buffer)
  if not client then
    return messages.error(M.advice())
  end
  local arguments = { vim.uri_from_bufnr(buffer), ... }
  client:exec_cmd(
    { title = name, command = 'twocents.server.' .. name, arguments = arguments },
    { bufnr = buffer }
  )
end

return M
