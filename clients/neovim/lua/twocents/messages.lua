--- What the plugin tells the writer.
local M = {}

local function at(level)
  ---@param message string
  return function(message)
    vim.notify('twocents: ' .. message, level)
  end
end

M.info = at(vim.log.levels.INFO)
M.error = at(vim.log.levels.ERROR)

--- Such as "1 review" or "2 reviews".
---@param count integer
---@param noun string
---@return string
function M.counted(count, noun)
  return ('%d %s%s'):format(count, noun, count == 1 and '' or 's')
end

return M
