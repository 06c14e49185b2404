-- usage: nvim --clean -l neovim.lua PROGRAM
-- Drives the shipped configuration in a real Neovim.
local here = vim.fs.dirname(vim.fs.abspath(arg[0]))
vim.env.PATH = vim.fs.dirname(vim.fs.abspath(arg[1])) .. ":" .. vim.env.PATH
vim.opt.runtimepath:append(here .. "/../../analyzer/editors/neovim")
vim.o.swapfile = false
vim.cmd("filetype on")
vim.lsp.config("loopcast", { settings = { loopcast = { runtime = "node20", language = "en" } } })
vim.lsp.enable("loopcast")

local function expect(what, read, wanted)
  local function is_there()
    return read():find(wanted, 1, true) ~= nil
  end
  assert(vim.wait(60000, is_there, 50), ("%s: wanted %q, got %q"):format(what, wanted, read()))
  io.write("ok  neovim: ", what, "\n")
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

local function hints()
  local found = vim.tbl_map(function(one)
    return one.inlay_hint
  end, vim.lsp.inlay_hint.get({ bufnr = 0 }))
  return table.concat(
    vim.tbl_map(function(hint)
      return hint.position.line + 1 .. ":" .. hint.label
    end, found),
    " "
  )
end

local function run_action(title)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return action.title:find(title, 1, true) ~= nil
    end,
  })
end

vim.cmd.edit(here .. "/snippets/puzzle.js")
expect("hints", hints, "2:#1 4:#3 8:#2 9:never 10:#5 or #6 11:#5 or #6 12:#4")
expect("diagnostics", function()
  return vim.inspect(vim.diagnostic.get(0))
end, 'code = "race"')

vim.api.nvim_win_set_cursor(0, { 4, 4 })
vim.lsp.buf.hover()
expect("hover", function()
  local window = vim.b.lsp_floating_preview
  return window and text_of(vim.api.nvim_win_get_buf(window)) or ""
end, 'Why after "wait"')

vim.api.nvim_buf_set_lines(0, 0, 0, true, { "if (" })
expect("half-typed code", hints, "3:#1 5:#3")
vim.api.nvim_buf_set_lines(0, 0, 1, true, { 'console.log("😀")' })
expect("an edit", hints, "1:#1 3:#2 5:#4")

local opened = ""
vim.ui.open = function(uri)
  opened = table.concat(vim.fn.readfile(vim.uri_to_fname(uri)), "\n")
  return vim.system({ "true" })
end
run_action("stepper")
expect("the stepper", function()
  return opened
end, "brew")

run_action("promise form")
expect("promise form", function()
  return text_of(0)
end, "\nfunction brew()")
