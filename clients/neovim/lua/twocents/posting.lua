--- Copies a review as plain text, for a shop's form.
local messages = require('twocents.messages')
local server = require('twocents.server')

local M = {}

---@param buffer integer
---@param part string "title", or "" for the text.
function M.copy(buffer, part)
  if part ~= '' and part ~= 'title' then
    return messages.error('usage: :Twocents copy [title]')
  end
  server.request(buffer, 'twocents.text', {}, function(posting)
    part = part == '' and 'text' or part
    local text = posting and posting[part] or ''
    if text == '' then
      return messages.error(('this review has no %s yet'):format(part))
    end
    local has_clipboard = vim.fn.has('clipboard') == 1
    vim.fn.setreg(has_clipboard and '+' or '"', text, 'c')
    local said = ('copied %s as plain text%s.'):format(
      messages.counted(#vim.fn.split(text), 'word'),
      has_clipboard and '' or ', to the unnamed register'
    )
    local has_title = part == 'text' and posting.title ~= ''
    messages.info(said .. (has_title and ' For its title, :Twocents copy title' or ''))
  end)
end

return M
