--- Lets Escape close a pop-up of a review or of the panel, without taking over the key's mapping.
local M = {}

local ESCAPE = vim.keycode('<Esc>')

local function close()
  local is_inside = vim.w.lsp_floating_bufnr ~= nil
  local source = vim.w.lsp_floating_bufnr or vim.api.nvim_get_current_buf()
  local window = is_inside and vim.api.nvim_get_current_win() or vim.b.lsp_floating_preview
  if window and vim.api.nvim_win_is_valid(window) and vim.api.nvim_buf_is_valid(source) then
    if require('twocents.reviews').get(source) or vim.bo[source].filetype == 'twocents' then
      vim.api.nvim_win_close(window, true)
    end
  end
end

function M.close_on_escape()
  vim.on_key(function(_, typed)
    if typed == ESCAPE and vim.fn.mode() == 'n' then
      vim.schedule(close)
    end
  end, vim.api.nvim_create_namespace('twocents.popups'))
end

return M
