--- Turns on, for reviews alone, what Neovim leaves off: the code lens and the highlights.
local M = {}

---@param buffer integer
---@param is_review boolean
function M.update(buffer, is_review)
  local group = vim.api.nvim_create_augroup('twocents.decorations', { clear = false })
  vim.api.nvim_clear_autocmds({ group = group, buffer = buffer })
  if not require('twocents.server').client(buffer) then
    return
  end
  -- Neovim 0.12 keeps a lens fresh by itself, and deprecates refresh().
  local codelens = vim.lsp.codelens --[[@as table]]
  if codelens.enable then
    codelens.enable(is_review, { bufnr = buffer })
  else
    codelens.refresh({ bufnr = buffer })
  end
  if is_review then
    vim.api.nvim_create_autocmd('CursorHold', {
      group = group,
      buffer = buffer,
      callback = vim.lsp.buf.document_highlight,
    })
    vim.api.nvim_create_autocmd({ 'CursorMoved', 'InsertEnter' }, {
      group = group,
      buffer = buffer,
      callback = vim.lsp.buf.clear_references,
    })
  end
end

return M
