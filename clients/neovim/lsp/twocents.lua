local executable = require('twocents.executable')
local reviews = require('twocents.reviews')
local server = require('twocents.server')

---@type vim.lsp.Config
return {
  cmd = function(dispatchers)
    local command = vim.list_extend(executable.find() or {}, { 'serve' })
    -- The server needs no working folder, and a version manager's shim would obey that folder.
    return vim.lsp.rpc.start(command, dispatchers, { cwd = vim.uv.os_homedir() })
  end,
  capabilities = { experimental = { twocentsMovesCursor = true } },
  filetypes = { 'markdown', 'text' },
  -- Attaching takes over K and 'omnifunc', so other buffers are not offered to the server.
  root_dir = function(buffer, attach)
    local path = vim.api.nvim_buf_get_name(buffer)
    if path == '' or path:find('^%a[%w+.-]+://') then
      return
    end
    local is_review = reviews.looks_like_one(buffer)
    if not executable.find() then
      if is_review then
        vim.notify_once('twocents: ' .. executable.MISSING, vim.log.levels.WARN)
      end
    elseif is_review or reviews.has_settings(buffer) then
      attach(vim.fn.getcwd())
    end
  end,
  -- The server finds each draft's settings itself, so one serves every folder.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  before_init = function()
    server.died = false
  end,
  on_exit = function(code, signal)
    server.died = code ~= 0 or signal ~= 0
    vim.schedule(function()
      require('twocents.panel').draw()
    end)
  end,
  handlers = {
    ['twocents/assessment'] = function(_, params)
      reviews.update(params.uri, params.assessment)
    end,
  },
  commands = {
    ['twocents.server.showCoverage'] = function()
      require('twocents.panel').open()
    end,
  },
}
