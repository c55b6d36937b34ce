--- Adds past reviews to the library, from files or from the clipboard.
local executable = require('twocents.executable')

local M = {}

local function reviews(count)
  return ('%d review%s'):format(count, count == 1 and '' or 's')
end

local function announce(report)
  local counts = { 'added ' .. reviews(report.added) }
  if report.held > 0 then
    counts[#counts + 1] = report.held .. ' already held'
  end
  for cause, count in vim.spairs(report.skipped) do
    counts[#counts + 1] = ('%d skipped (%s)'):format(count, cause)
  end
  local lines = { 'twocents: ' .. table.concat(counts, ', '), unpack(report.notes) }
  vim.notify(table.concat(lines, '\n'))
end

--- It runs in the draft's folder, whose settings decide whether the library is used there.
local function add(buffer, arguments, input, on_report)
  local folder = vim.fs.dirname(vim.api.nvim_buf_get_name(buffer))
  executable.run(
    vim.list_extend({ 'corpus', 'add', '--format=json' }, arguments),
    { stdin = input, cwd = vim.fn.isdirectory(folder) == 1 and folder or nil },
    function(stdout)
      on_report(vim.json.decode(stdout))
    end
  )
end

---@param buffer integer
---@param argument string A file, a folder, a glob or a URL, perhaps with `--product NAME` after it.
function M.add(buffer, argument)
  local path, product = argument:match('^(.-)%s+%-%-product[%s=]+(.+)$')
  path = path or argument
  path = path:find('://') and path or vim.fs.abspath(vim.fs.normalize(path))
  vim.notify('twocents: reading reviews…')
  add(buffer, { path, product and '--product=' .. product }, nil, announce)
end

--- Shows how many reviews the clipboard holds, then adds them to the draft's product.
---@param buffer integer
function M.paste(buffer)
  local assessment = require('twocents.reviews').get(buffer)
  if not assessment or not assessment.product then
    return vim.notify('twocents: open a review that names its product first', vim.log.levels.ERROR)
  end
  local text = vim.fn.getreg(vim.fn.has('clipboard') == 1 and '+' or '"') --[[@as string]]
  if vim.trim(text) == '' then
    return vim.notify(
      'twocents: copy a page of reviews in your browser first',
      vim.log.levels.ERROR
    )
  end
  local product = '--product=' .. assessment.product
  add(buffer, { product, '--dry-run', '-' }, text, function(found)
    if found.added == 0 then
      return announce(found)
    end
    local prompt = ('Add %s to %s?'):format(reviews(found.added), assessment.name)
    vim.ui.select({ 'Add', 'Cancel' }, { prompt = prompt }, function(choice)
      if choice == 'Add' then
        add(buffer, { product, '-' }, text, announce)
      end
    end)
  end)
end

return M
