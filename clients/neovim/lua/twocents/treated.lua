--- Remembers the files that the writer treats as reviews, from one run of Neovim to the next.
local M = {}

local FILE = vim.fs.joinpath(vim.fn.stdpath('state') --[[@as string]], 'twocents', 'reviews')

local function stored()
  return vim.fn.filereadable(FILE) == 1 and vim.fn.readfile(FILE) or {}
end

--- The buffer keeps the answer too, and so carries it to a new name.
---@param buffer integer
---@return boolean
function M.is_review(buffer)
  if vim.b[buffer].twocents_review == nil then
    vim.b[buffer].twocents_review = vim.list_contains(stored(), vim.api.nvim_buf_get_name(buffer))
  end
  return vim.b[buffer].twocents_review
end

---@param buffer integer
---@param treated boolean
function M.set(buffer, treated)
  vim.b[buffer].twocents_review = treated
  local path, before = vim.api.nvim_buf_get_name(buffer), stored()
  local paths = vim.tbl_filter(function(other)
    return other ~= path
  end, before)
  -- A name that was never written may later be another file's.
  paths[#paths + 1] = treated and vim.uv.fs_stat(path) and path or nil
  if #paths ~= #before then
    vim.fn.mkdir(vim.fs.dirname(FILE), 'p')
    vim.fn.writefile(paths, FILE)
  end
end

return M
