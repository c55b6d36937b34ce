--- Adds past reviews to the library, from files or from the clipboard, and takes them back.
local executable = require('twocents.executable')
local messages = require('twocents.messages')
local products = require('twocents.products')
local reviews = require('twocents.reviews')
local server = require('twocents.server')

local M = {}

--- What to add, and all that the writer has said of it.
---@class twocents.Job
---@field buffer integer
---@field sources string[]
---@field options string[]
---@field product? string
---@field name? string
---@field input? string

local function with(job, changes)
  return vim.tbl_extend('force', job, changes)
end

--- Runs a `corpus` command, and gives its JSON, which an import prints even if it fails.
local function corpus(arguments, options, on_report)
  executable.run(vim.list_extend({ 'corpus' }, arguments), options, function(_, output, stdout)
    local parsed, report = pcall(vim.json.decode, stdout or '')
    if parsed then
      on_report(report)
    else
      messages.error(output)
    end
  end)
end

--- It runs in the draft's folder, whose settings decide whether the library is used there.
local function run(job, is_dry, on_report)
  local folder = vim.fs.dirname(vim.api.nvim_buf_get_name(job.buffer))
  local arguments = vim.list_extend({ 'add', '--format=json' }, job.options)
  arguments[#arguments + 1] = job.product and '--product=' .. job.product or nil
  arguments[#arguments + 1] = is_dry and '--dry-run' or nil
  local options = { stdin = job.input, cwd = vim.fn.isdirectory(folder) == 1 and folder or nil }
  corpus(vim.list_extend(arguments, job.sources), options, on_report)
end

local function announce(job, report)
  local counts = { 'added ' .. messages.counted(report.added, 'review') }
  if report.held > 0 then
    counts[#counts + 1] = report.held .. ' already held'
  end
  for cause, count in vim.spairs(report.skipped) do
    counts[#counts + 1] = ('%d skipped (%s)'):format(count, cause)
  end
  local lines = {
    table.concat(counts, ', ') .. (report.added > 0 and '. :Twocents undo takes that back' or ''),
  }
  -- Only a draft that names the product gains from its reviews.
  local assessment = reviews.get(job.buffer)
  if job.product and assessment and not assessment.product then
    server.execute(job.buffer, 'setProduct', job.product)
    lines[2] = 'This draft now names ' .. (job.name or job.product)
  end
  for _, note in ipairs(report.notes) do
    -- What the writer chose in a picker needs no advice on the command line's options.
    local is_advice = note:find(' %-%-split') or (job.name and note:find(' %-%-product'))
    lines[#lines + 1] = not is_advice and note or nil
  end
  messages.info(table.concat(lines, '\n'))
end

local function ask_product(job, prompt, on_answer)
  products.pick(prompt, (reviews.get(job.buffer) or {}).product, function(product, name)
    on_answer(with(job, { product = product, name = name }))
  end)
end

local function ask(job, question, on_answer)
  local first = question.sources[1]
  local prompt = (first == '-' and '' or vim.fs.basename(first) .. ': ') .. question.text
  job = with(job, { sources = question.sources })
  if #question.answers == 0 then
    return ask_product(job, prompt, on_answer)
  end
  local by_name = { label = 'They are all of one product…', sample = '' }
  local answers = vim.list_extend(question.takes_product and { by_name } or {}, question.answers)
  local function row(answer)
    return (vim.trim(answer.label .. '  ' .. answer.sample):gsub('%c', ' '))
  end
  vim.ui.select(answers, { prompt = prompt, format_item = row }, function(answer)
    if answer == by_name then
      ask_product(job, prompt, on_answer)
    elseif answer then
      on_answer(with(job, { options = { answer.option, unpack(job.options) } }))
    end
  end)
end

--- Says what was read, and goes on to the sources that need an answer, one question at a time.
local function finish(job, report, again, on_done)
  if report.added + report.held > 0 or #report.errors == 0 then
    announce(job, report)
  end
  local asked = vim.iter(report.questions):fold(0, function(count, question)
    return count + #question.sources
  end)
  if #report.errors > asked then
    messages.error(table.concat(report.errors, '\n'))
  end
  local function proceed()
    local question = table.remove(report.questions, 1)
    if question then
      ask(job, question, function(answered)
        again(answered, proceed)
      end)
    elseif on_done then
      on_done()
    end
  end
  proceed()
end

---@param job twocents.Job
local function add(job, on_done)
  run(job, false, function(report)
    finish(job, report, add, on_done)
  end)
end

local function confirm(prompt, verb, on_yes)
  vim.ui.select({ verb, 'Cancel' }, { prompt = prompt }, function(choice)
    if choice == verb then
      on_yes()
    end
  end)
end

---@param job twocents.Job
local function preview(job)
  run(job, true, function(found)
    if found.added == 0 then
      return finish(job, found, preview)
    end
    local count = messages.counted(found.added, 'review')
    confirm(('Add %s to %s?'):format(count, job.name), 'Add', function()
      add(job)
    end)
  end)
end

---@param buffer integer
---@param path string A file, a folder, a glob or a URL.
---@param product? string
function M.add(buffer, path, product)
  path = path:find('://') and path or vim.fs.abspath(vim.fs.normalize(path))
  messages.info('reading reviews…')
  add({ buffer = buffer, sources = { path }, options = {}, product = product })
end

--- Shows how many reviews the clipboard holds, then adds them to the draft's product.
---@param buffer integer
function M.paste(buffer)
  local text = vim.fn.getreg(vim.fn.has('clipboard') == 1 and '+' or '"') --[[@as string]]
  if vim.trim(text) == '' then
    return messages.error('copy some reviews in your browser first')
  end
  local job = { buffer = buffer, sources = { '-' }, options = {}, input = text }
  local assessment = reviews.get(buffer)
  if assessment and assessment.product then
    preview(with(job, { product = assessment.product, name = assessment.name }))
  else
    ask_product(job, 'Which product are these reviews about?', preview)
  end
end

--- Asks first, since the last import may be long ago, or another program's.
function M.undo()
  corpus({ 'undo', '--format=json', '--dry-run' }, {}, function(last)
    local source = last.sources[1] == '-' and 'the clipboard' or last.sources[1]
    local prompt = ('Take back %s from %s?'):format(
      messages.counted(last.removed, 'review'),
      source
    )
    confirm(prompt, 'Take back', function()
      corpus({ 'undo', '--format=json' }, {}, function(undone)
        messages.info('removed ' .. messages.counted(undone.removed, 'review'))
      end)
    end)
  end)
end

return M
