// Starts the bundled server, and shows its stepper beside the editor.
const fs = require("node:fs");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const LANGUAGES = ["javascript", "typescript", "html", "markdown"];

/** @type {LanguageClient | undefined} */
let client;

/**
 * A webview also works in a remote window, where a browser could not reach the server's temporary file.
 * @param {unknown[]} place A document's URI and a position in it.
 */
async function showStepper(place) {
  const page = await client?.sendRequest("loopcast/stepperPage", { arguments: place });
  if (typeof page !== "string") return;
  const options = { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true };
  vscode.window.createWebviewPanel("loopcast.stepper", "loopcast", vscode.ViewColumn.Beside, options).webview.html = page;
}

async function stepThroughActiveEditor() {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !client) return;
  const converter = client.code2ProtocolConverter;
  await showStepper([converter.asUri(editor.document.uri), converter.asPosition(editor.selection.active)]);
}

/**
 * The native program if there is one for this platform, and otherwise the npm package, on the editor's own Node.
 * @param {vscode.ExtensionContext} context
 */
function serverCommand(context) {
  const native = context.asAbsolutePath(`bin/${process.platform}-${process.arch}/loopcast`);
  try {
    fs.accessSync(native, fs.constants.X_OK);
    return { command: native, args: ["lsp"] };
  } catch {
    const options = { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } };
    return { command: process.execPath, args: [context.asAbsolutePath("bin/wasm/cli.mjs"), "lsp"], options };
  }
}

/** @param {vscode.ExtensionContext} context */
exports.activate = async (context) => {
  client = new LanguageClient(
    "loopcast",
    serverCommand(context),
    {
      documentSelector: LANGUAGES.map((language) => ({ language })),
      initializationOptions: () => vscode.workspace.getConfiguration("loopcast"),
      synchronize: { configurationSection: "loopcast" },
      middleware: { executeCommand: (_command, place) => showStepper(place) },
    },
  );
  context.subscriptions.push(vscode.commands.registerCommand("loopcast.stepThrough", stepThroughActiveEditor));
  await client.start();
};

exports.deactivate = () => client?.stop();
