--- Lays an assessment out as the lines of the panel.
local messages = require('twocents.messages')

local M = {}

---@class twocents.Line
---@field chunks [string, string?][] Pieces of text, each with its highlight group.
---@field topic? twocents.Topic
---@field tip? string
---@field can_ignore? boolean
---@field restores? string The topic that this line offers to bring back.

local SHARE_BAR = 8
local COVERED_BAR, OPEN_BAR = '━', '─'
local width_of = vim.fn.strdisplaywidth

--- A half goes to the even number, as it does in the server's findings.
local function percent(share)
  local exact = share * 100
  return ('%3d%%'):format(exact % 2 == 0.5 and math.floor(exact) or math.floor(exact + 0.5))
end

local function fitted(text, width)
  if width_of(text) > width then
    while width_of(text) > width - 1 and text ~= '' do
      text = vim.fn.slice(text, 0, -1)
    end
    text = text .. '…'
  end
  return text .. (' '):rep(width - width_of(text))
end

local function wrapped(text, width)
  local lines = {}
  for word in text:gmatch('%S+') do
    if #lines > 0 and width_of(lines[#lines] .. ' ' .. word) <= width then
      lines[#lines] = lines[#lines] .. ' ' .. word
    else
      lines[#lines + 1] = word
    end
  end
  return lines
end

---@return twocents.Line
local function topic_line(topic, covered, width)
  local name = fitted((topic.topic:gsub('%c', ' ')), width - SHARE_BAR - 10)
  local bar = fitted(COVERED_BAR:rep(math.ceil((topic.share or 0) * SHARE_BAR)), SHARE_BAR)
  local faded = covered and 'TwocentsMuted' or nil
  local middle = { bar, faded or 'TwocentsShare' }
  if topic.required and not covered then
    middle = { fitted('required', SHARE_BAR), 'TwocentsRequired' }
  elseif topic.claimed and covered then
    middle = { fitted('you said', SHARE_BAR), faded }
  end
  local can_ignore = not covered and not topic.required
  return {
    topic = topic,
    can_ignore = can_ignore,
    restores = covered and topic.claimed and topic.topic or nil,
    chunks = {
      covered and { '✓ ', 'TwocentsCovered' } or { '○ ', 'TwocentsMuted' },
      { name .. ' ', faded },
      middle,
      { ' ' .. (topic.share and percent(topic.share) or '    '), 'TwocentsMuted' },
      { can_ignore and ' ×' or '', 'TwocentsMuted' },
    },
  }
end

---@param assessment twocents.Assessment|string A string says why there is none.
---@param width integer
---@return twocents.Line[]
function M.lines(assessment, width)
  local lines = {}
  local function add(...)
    lines[#lines + 1] = { chunks = { ... } }
  end
  local function paragraph(text, group, bullet)
    for i, line in ipairs(wrapped(text, width - (bullet and 2 or 0))) do
      add({ bullet and (i == 1 and bullet or '  ') or '', 'TwocentsMuted' }, { line, group })
    end
  end
  local function heading(text)
    add()
    add({ text, 'TwocentsHeading' })
  end

  if type(assessment) == 'string' then
    paragraph((assessment:gsub('^%l', string.upper)), 'TwocentsMuted')
    return lines
  end

  paragraph(assessment.name ~= '' and assessment.name or 'Your review', 'TwocentsHeading')
  local held = assessment.reviews > 0 and messages.counted(assessment.reviews, 'past review')
    or 'from the guide'
  held = assessment.provisional and 'reading past reviews…' or held
  if assessment.category_from then
    local mark = assessment.inferred and '? · ' or ' · '
    paragraph(assessment.category .. mark .. held, 'TwocentsMuted')
  else
    local likely = table.concat(assessment.category_candidates, ', ')
    paragraph(held, 'TwocentsMuted')
    paragraph('What kind of thing is this?' .. (likely ~= '' and (' %s?'):format(likely) or ''))
    paragraph('Press c here, or :Twocents category', 'TwocentsMuted')
  end
  paragraph(assessment.problem or '', 'TwocentsRequired')
  local length = math.max(width - 14, 0)
  local filled = math.floor(length * assessment.coverage / 100 + 0.5)
  local enough = assessment.coverage >= assessment.minCoverage
  add()
  add(
    { 'Coverage ', 'TwocentsHeading' },
    { COVERED_BAR:rep(filled), enough and 'TwocentsCovered' or 'TwocentsShare' },
    { OPEN_BAR:rep(length - filled), 'TwocentsMuted' },
    { ' ' .. percent(assessment.coverage / 100), 'TwocentsHeading' }
  )

  heading(assessment.phrases and 'Phrases others use' or 'You could cover')
  for _, topic in ipairs(assessment.suggestions) do
    lines[#lines + 1] = topic_line(topic, false, width)
  end
  for _, name in ipairs(assessment.ignored) do
    local text = fitted('Ignored: ' .. name:gsub('%c', ' '), width - 7)
    add({ text, 'TwocentsMuted' }, { ' u undo', 'TwocentsShare' })
    lines[#lines].restores = name
  end
  if #assessment.covered > 0 then
    heading('Covered')
  end
  for _, topic in ipairs(assessment.covered) do
    lines[#lines + 1] = topic_line(topic, true, width)
  end

  for i, claim in ipairs(assessment.claims or {}) do
    if i == 1 then
      heading('What others say')
    end
    paragraph(claim.text, nil, '• ')
  end

  local tips = assessment.tips
  local borrowed = tips and #tips > 0 and assessment.tipsFrom == 'category'
  heading(borrowed and ('Tips from other %s reviews'):format(assessment.category) or 'Tips')
  for _, tip in ipairs(tips or {}) do
    local first = #lines + 1
    paragraph(tip.text, nil, '• ')
    paragraph(table.concat(tip.labels, ' · '), 'TwocentsLabel', '  ')
    for row = first, #lines do
      lines[row].tip = tip.text
    end
  end
  if not tips then
    paragraph('Looking for tips…', 'TwocentsMuted')
  elseif #tips == 0 and assessment.reviews == 0 then
    paragraph('Copy a page of reviews, then :Twocents paste', 'TwocentsMuted')
  elseif #tips == 0 then
    paragraph('These reviews hold no tip good enough to show.', 'TwocentsMuted')
  end
  paragraph('Your turn: what do you wish you had known?', 'TwocentsMuted')
  return lines
end

--- What the panel shows of a topic on request, as plain text.
---@param topic twocents.Topic
---@return string[]
function M.details(topic)
  local lines = { topic.question }
  local claims = topic.claims or {}
  if #claims + #topic.fragments > 0 then
    vim.list_extend(lines, { '', 'What other reviewers say' })
  end
  for _, claim in ipairs(claims) do
    lines[#lines + 1] = claim.text
  end
  for _, fragment in ipairs(topic.fragments) do
    lines[#lines + 1] = '“' .. fragment:gsub('%c', ' ') .. '”'
  end
  return lines
end

return M
