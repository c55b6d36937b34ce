--- Asks what kind of thing a review is of.
local reviews = require('twocents.reviews')
local server = require('twocents.server')

local M = {}

local SEARCH = 'Search…'

local function offer(buffer, guides)
  local choices = vim.list_extend(vim.list_slice(guides), { SEARCH })
  vim.ui.select(choices, { prompt = 'What kind of thing is this?' }, function(choice)
    if choice == SEARCH then
      M.search(buffer)
    elseif choice then
      server.execute(buffer, 'setCategory', choice)
    end
  end)
end

local function find(buffer, words)
  server.request(buffer, 'twocents.server.guides', { words }, function(guides)
    offer(buffer, guides or {})
  end)
end

---@param buffer integer
function M.search(buffer)
  vim.ui.input({ prompt = 'Kind of thing: ' }, function(words)
    if words then
      find(buffer, words)
    end
  end)
end

--- Offers the guides that some words may mean or, with no words, the likeliest.
---@param buffer integer
---@param words? string
function M.choose(buffer, words)
  local assessment = reviews.get(buffer)
  if not assessment or (words or '') ~= '' then
    find(buffer, words or '')
  elseif assessment.inferred and assessment.category_from then
    offer(buffer, { assessment.category })
  elseif #assessment.category_candidates > 0 then
    offer(buffer, assessment.category_candidates)
  else
    M.search(buffer)
  end
end

return M
