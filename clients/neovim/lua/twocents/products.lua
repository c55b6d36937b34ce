--- Asks which product is meant: one of the library's, or any name.
local messages = require('twocents.messages')
local server = require('twocents.server')

local M = {}

local function row(choice)
  if not choice.reviews then
    return 'Use the name as typed: ' .. choice.label
  end
  return ('%s  (%s)'):format(choice.label, messages.counted(choice.reviews, 'review'))
end

---@param prompt string
---@param default? string
---@param on_pick fun(product: string, name: string)
function M.pick(prompt, default, on_pick)
  vim.ui.input({ prompt = prompt .. ' ', default = default }, function(typed)
    if not typed then
      return
    end
    local name = vim.trim(typed)
    local choices = server.ask('twocents.server.choices', name) or {}
    if name ~= '' then
      local meant = #vim.tbl_filter(function(choice)
        return choice.meant
      end, choices)
      table.insert(choices, meant + 1, { product = name, label = name })
    end
    local function picked(choice)
      if choice then
        on_pick(choice.product, choice.label)
      end
    end
    if #choices > (name == '' and 0 or 1) then
      vim.ui.select(choices, { prompt = prompt, format_item = row }, picked)
    else
      picked(choices[1])
    end
  end)
end

return M
