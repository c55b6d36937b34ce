--- What a user's configuration may call.
local M = {}

--- The server's last word on a buffer, or nil if it is not a review.
---@param buffer? integer
---@return twocents.Assessment?
function M.assessment(buffer)
  return require('twocents.reviews').get(buffer)
end

--- The coverage, such as "2¢ 42%", or "" outside a review. Use it as `%{...}` in 'statusline'.
---@param buffer? integer
---@return string
function M.status(buffer)
  local assessment = M.assessment(buffer)
  return assessment and ('2¢ %d%%'):format(assessment.coverage) or ''
end

return M
