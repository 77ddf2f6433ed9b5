"use strict";

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** The executable, and its arguments for a subcommand. */
function command(subcommand) {
  const settings = vscode.workspace.getConfiguration("pasjvm");
  return { command: settings.get("path"), args: [subcommand, ...settings.get("flags")] };
}

async function stop() {
  const running = client;
  client = undefined;
  if (running?.isRunning()) {
    await running.stop();
  }
}

async function restart() {
  await stop();
  client = new LanguageClient("pasjvm", "pasjvm", command("lsp"), {
    documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "pascal" })),
  });
  await client.start();
}

async function run() {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "pascal" || document.isUntitled) {
    await vscode.window.showErrorMessage("Open a saved Pascal program to run it.");
    return;
  }
  await vscode.workspace.saveAll(false);
  const { command: executable, args } = command("run");
  // A process rather than a shell, so that no file name is read as a command.
  const execution = new vscode.ProcessExecution(executable, [...args, document.fileName]);
  const scope = vscode.workspace.getWorkspaceFolder(document.uri) ?? vscode.TaskScope.Workspace;
  const task = new vscode.Task({ type: "process" }, scope, "run", "pasjvm", execution);
  await vscode.tasks.executeTask(task);
}

async function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("pasjvm.run", run),
    vscode.commands.registerCommand("pasjvm.restart", restart),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("pasjvm") && restart(),
    ),
  );
  await restart();
}

module.exports = { activate, deactivate: stop };
