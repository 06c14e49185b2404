-- With this folder's parent on 'runtimepath', vim.lsp.enable("loopcast") starts the server.
---@type vim.lsp.Config
return {
  cmd = { "loopcast", "lsp" },
  filetypes = { "javascript", "typescript", "html", "markdown" },
  on_attach = function(_, buffer)
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  end,
}
