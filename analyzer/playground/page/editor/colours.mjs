// The editor's languages. They serve colour and indentation only: what a snippet is, the core decides.

import { typescriptLanguage } from "@codemirror/lang-javascript";
import { LRLanguage, syntaxHighlighting } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";
import { configureNesting, parser } from "@lezer/html";

const pageLanguage = LRLanguage.define({
  parser: parser.configure({ wrap: configureNesting([{ tag: "script", parser: typescriptLanguage.parser }]) }),
});

/**
 * Types may turn up in any snippet, so JavaScript is coloured as TypeScript.
 * @param {string} code
 */
export function languageOf(code) {
  return /^\s*</.test(code) ? pageLanguage : typescriptLanguage;
}

// The classes are those of the stepper's source panel.
export const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: tags.comment, class: "comment" },
    { tag: [tags.string, tags.regexp, tags.attributeValue], class: "string" },
    { tag: [tags.keyword, tags.tagName], class: "keyword" },
    { tag: [tags.number, tags.bool, tags.null, tags.attributeName], class: "number" },
    {
      tag: [tags.variableName, tags.propertyName, tags.definition(tags.variableName)].map(tags.function),
      class: "call",
    },
  ]),
);
