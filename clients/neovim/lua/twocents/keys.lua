--- What the keys and the mouse do in the panel.
local category = require('twocents.category')
local messages = require('twocents.messages')
local render = require('twocents.render')
local server = require('twocents.server')

local M = {}

--- Whether the last thing to undo is a tip's label, and not a topic.
local judged = false

local function go_to(review)
  if vim.fn.win_gotoid(vim.fn.bufwinid(review)) == 0 then
    vim.cmd('topleft vertical sbuffer ' .. review)
  end
end

local function write(review, line)
  if line.topic and server.client(review) then
    go_to(review)
    server.ask('twocents.server.writeAbout', vim.uri_from_bufnr(review), line.topic.topic)
  end
end

local function ignore(review, line)
  if line.topic then
    judged = false
    server.execute(review, 'ignoreTopic', line.topic.topic)
    if not line.topic.required then
      messages.info(('ignored %s. In the panel, u brings it back'):format(line.topic.topic))
    end
  end
end

local function mark_covered(review, line)
  if line.topic then
    server.execute(review, 'markCovered', line.topic.topic)
  end
end

local function judge(command, said)
  return function(review, line)
    if line.tip then
      judged = true
      server.execute(review, command, line.tip)
      messages.info(said .. '. In the panel, u undoes that')
    end
  end
end

--- Away from a topic that was ignored or marked, it is for the last tip or ignored topic.
local function restore(review, line)
  if judged and not line.restores then
    return server.execute(review, 'undoTipLabel')
  end
  local ignored = (require('twocents.reviews').get(review) or {}).ignored or {}
  local topic = line.restores or ignored[#ignored]
  if topic then
    server.execute(review, 'restoreTopic', topic)
  end
end

local function show(text)
  vim.lsp.util.open_floating_preview(text, '', { border = 'rounded' })
end

local function explain(_, line)
  if line.topic then
    show(render.details(line.topic))
  end
end

local function choose(review, line)
  if line.topic then
    write(review, line)
  elseif line.restores then
    restore(review, line)
  end
end

local function click(review, line)
  if not (line.topic or line.restores) then
    return
  end
  local on_cross = line.can_ignore and vim.fn.virtcol('.') >= vim.fn.virtcol('$') - 2
  if on_cross then
    ignore(review, line)
  else
    choose(review, line)
  end
  go_to(review)
end

--- The first click has done the work, and the second has only selected a word.
local function double_click(review, line)
  if line.topic or line.restores then
    if vim.fn.mode():find('^[vs]') then
      vim.cmd.normal({ vim.keycode('<Esc>'), bang = true })
    end
    go_to(review)
  end
end

---@param panel integer
---@param close fun()
---@param pointed fun(): integer, twocents.Line The review, and the line under the cursor.
function M.map(panel, close, pointed)
  local help = {}
  local function map(modes, key, description, action)
    vim.keymap.set(modes, key, function()
      action(pointed())
    end, { buffer = panel, nowait = true, desc = description })
  end
  local function key(name, description, action)
    help[#help + 1] = ('%-5s %s'):format(name, description)
    map('n', name, description, action)
  end
  key('<CR>', 'Write about this topic', choose)
  key('K', 'Show what other reviewers say', explain)
  key('m', 'I covered this', mark_covered)
  key('x', 'Ignore this topic', ignore)
  key('+', 'Good tip', judge('goodTip', 'marked as good'))
  key('-', 'Not a tip', judge('notATip', 'that will not be shown again'))
  key('u', 'Undo any of those', restore)
  key('c', 'Say what kind of thing this is', function(review)
    category.choose(review)
  end)
  key('p', 'Switch between nouns and phrases', function(review)
    server.execute(review, 'switchPhrases')
  end)
  key('q', 'Close the panel', close)
  map('n', 'g?', 'List the keys', function()
    show(help)
  end)
  map({ 'n', 'i' }, '<LeftRelease>', 'Write about, ignore or bring back a topic', click)
  map({ 'n', 'i', 'v' }, '<2-LeftRelease>', 'Go back to the review', double_click)
end

return M
