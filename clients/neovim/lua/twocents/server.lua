--- The running server.
local M = {}

---@param buffer? integer
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ name = 'twocents', bufnr = buffer })[1]
end

--- Offers a buffer to the server again, as setting its 'filetype' does.
---@param buffer integer
function M.attach(buffer)
  if vim.fn.exists('#nvim.lsp.enable#FileType') == 0 or M.client(buffer) then
    return
  end
  if require('twocents.reviews').sign(buffer) then
    vim.api.nvim_exec_autocmds('FileType', { group = 'nvim.lsp.enable', buffer = buffer })
  end
end

--- Stops the server if it runs, and starts it for the open reviews.
function M.restart()
  local client = M.client()
  if client then
    client:stop()
    vim.wait(2000, function()
      return not vim.lsp.get_client_by_id(client.id)
    end)
  end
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
  if client and client.initialized then
    local command = 'twocents.server.' .. name
    client:exec_cmd(
      { title = name, command = command, arguments = { vim.uri_from_bufnr(buffer), ... } },
      { bufnr = buffer }
    )
  end
end

return M
