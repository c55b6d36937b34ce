if vim.g.loaded_twocents then
  return
end
vim.g.loaded_twocents = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('twocents needs Neovim 0.11 or later', vim.log.levels.WARN)
  return
end

vim.filetype.add({ extension = { review = 'markdown' } })

vim.api.nvim_create_user_command('Twocents', function(call)
  require('twocents.commands').run(call.args)
end, {
  nargs = '*',
  desc = 'Write a review with twocents',
  complete = function(word, line, cursor)
    return require('twocents.commands').complete(word, line:sub(1, cursor))
  end,
})

if vim.g.twocents_enable ~= false then
  vim.lsp.enable('twocents')
end

local group = vim.api.nvim_create_augroup('twocents', {})

vim.api.nvim_create_autocmd({ 'InsertLeave', 'TextChanged', 'BufWritePost' }, {
  group = group,
  pattern = { '*.md', '*.markdown', '*.txt' },
  desc = 'Attach to a file that has just become a review',
  callback = function(event)
    local server = require('twocents.server')
    -- A server that dies as it starts would otherwise be started again by every edit.
    if not server.died and require('twocents.reviews').looks_like_one(event.buf) then
      server.attach(event.buf)
    end
  end,
})

vim.api.nvim_create_autocmd('BufWritePost', {
  group = group,
  desc = 'Remember :Twocents review under the name that was written',
  callback = function(event)
    if vim.b[event.buf].twocents_review then
      require('twocents.treated').set(event.buf, true)
    end
  end,
})

vim.api.nvim_create_autocmd('BufFilePre', {
  group = group,
  desc = 'Reopen a renamed review, as the server knows it by its name',
  callback = function(event)
    local server = require('twocents.server')
    local client = server.client(event.buf)
    if client then
      vim.lsp.buf_detach_client(event.buf, client.id)
      vim.schedule(function()
        if vim.api.nvim_buf_is_loaded(event.buf) then
          vim.lsp.buf_attach_client(event.buf, client.id)
        end
      end)
    end
  end,
})

vim.api.nvim_create_autocmd('LspNotify', {
  group = group,
  desc = 'Remind the server of :Twocents review, after a restart, a reload or a new name',
  callback = function(event)
    if event.data.method == 'textDocument/didOpen' then
      require('twocents.drafts').remind(event.data.client_id, event.data.params.textDocument.uri)
    end
  end,
})

vim.api.nvim_create_autocmd('LspDetach', {
  group = group,
  desc = 'Forget the assessment of a server that has gone',
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'twocents' then
      require('twocents.reviews').set(event.buf, nil)
    end
  end,
})
