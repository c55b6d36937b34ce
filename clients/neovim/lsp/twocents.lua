local executable = require('twocents.executable')
local reviews = require('twocents.reviews')

---@type vim.lsp.Config
return {
  cmd = function(dispatchers)
    return vim.lsp.rpc.start(vim.list_extend(executable.find() or {}, { 'serve' }), dispatchers)
  end,
  filetypes = { 'markdown', 'text' },
  -- Attaching takes over K and 'omnifunc', so other buffers are not offered to the server.
  root_dir = function(buffer, attach)
    local sign = reviews.sign(buffer)
    if sign and executable.find() then
      attach(vim.fn.getcwd())
    elseif sign == 'review' then
      vim.notify_once('twocents: ' .. executable.MISSING, vim.log.levels.WARN)
    end
  end,
  -- The server finds each draft's settings itself, so one serves every folder.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  on_attach = function(_, buffer)
    if vim.b[buffer].twocents_review then
      -- Scheduled, so that the server has been sent the buffer first.
      vim.schedule(function()
        require('twocents.server').execute(buffer, 'treatAsReview', true)
      end)
    end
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
