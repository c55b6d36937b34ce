--- Adds past reviews to the library, from files or from the clipboard.
local executable = require('twocents.executable')
local messages = require('twocents.messages')

local M = {}

local function announce(report)
  local counts = { 'added ' .. messages.counted(report.added, 'review') }
  if report.held > 0 then
    counts[#counts + 1] = report.held .. ' already held'
  end
  for cause, count in vim.spairs(report.skipped) do
    counts[#counts + 1] = ('%d skipped (%s)'):format(count, cause)
  end
  messages.info(table.concat({ table.concat(counts, ', '), unpack(report.notes) }, '\n'))
end

--- It runs in the draft's folder, whose settings decide whether the library is used there.
local function add(buffer, arguments, input, on_report)
  local folder = vim.fs.dirname(vim.api.nvim_buf_get_name(buffer))
  executable.run(
    vim.list_extend({ 'corpus', 'add', '--format=json' }, arguments),
    { stdin = input, cwd = vim.fn.isdirectory(folder) == 1 and folder or nil },
    function(succeeded, output)
      if not succeeded then
        return messages.error(output)
      end
      on_report(vim.json.decode(output))
    end
  )
end

---@param buffer integer
---@param path string A file, a folder, a glob or a URL.
---@param product? string
function M.add(buffer, path, product)
  path = path:find('://') and path or vim.fs.abspath(vim.fs.normalize(path))
  messages.info('reading reviews…')
  add(buffer, { path, product and '--product=' .. product }, nil, announce)
end

--- Shows how many reviews the clipboard holds, then adds them to the draft's product.
---@param buffer integer
function M.paste(buffer)
  local assessment = require('twocents.reviews').get(buffer)
  if not assessment or not assessment.product then
    return messages.error('open a review that names its product first')
  end
  local text = vim.fn.getreg(vim.fn.has('clipboard') == 1 and '+' or '"') --[[@as string]]
  if vim.trim(text) == '' then
    return messages.error('copy a page of reviews in your browser first')
  end
  local product = '--product=' .. assessment.product
  add(buffer, { product, '--dry-run', '-' }, text, function(found)
    if found.added == 0 then
      return announce(found)
    end
    local prompt = ('Add %s to %s?'):format(
      messages.counted(found.added, 'review'),
      assessment.name
    )
    vim.ui.select({ 'Add', 'Cancel' }, { prompt = prompt }, function(choice)
      if choice == 'Add' then
        add(buffer, { product, '-' }, text, announce)
      end
    end)
  end)
end

return M
