// Colours ILAsm. It only looks at one word at a time: what is right and wrong is for the assembler to say.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** @typedef {{ isInComment: boolean }} State */

const WORD = /^[\p{L}_$@?`#][\p{L}\p{M}\p{N}_$@?`#.]*/u;
const INSTRUCTIONS = new Set(OPCODES);
const ALLOCATING = new Set(["box", "newobj", "newarr"]);
const TYPES = new Set(
  `void bool char string object typedref native unsigned int uint float32 float64
  int8 int16 int32 int64 uint8 uint16 uint32 uint64`.split(/\s+/),
);
const KEYWORDS = new Set(
  `abstract ansi assembly auto beforefieldinit catch cil class enum explicit extends extern family fault filter final
  finally handler hidebysig implements init initonly instance interface literal managed modopt modreq nested newslot
  pinned private public rtspecialname runtime sealed sequential specialname static to value valuetype virtual
  __block __weak __assign`.split(/\s+/),
);

/**
 * @param {import("@codemirror/language").StringStream} line
 * @param {State} state
 * @returns {string | null}
 */
function token(line, state) {
  if (state.isInComment || line.match("/*")) {
    state.isInComment = !line.match(/^.*?\*\//);
    if (state.isInComment) line.skipToEnd();
    return "comment";
  }
  if (line.match(/^\/\/.*/)) return "comment";
  if (line.match(/^"(?:[^"\\]|\\.)*"?/)) return "string";
  if (line.match(/^'(?:[^'\\]|\\.)*'?/) || line.match(/^\.c?ctor\b/)) return null;
  if (line.match(/^-?\.?\d(?:[eE][-+]|[\w.])*/)) return "number";
  if (line.match(/^\.[a-z]\w*/)) return "keyword";
  const isMember = line.string.endsWith("::", line.pos);
  if (!line.match(WORD)) {
    line.next();
    return null;
  }
  const word = line.current();
  if (line.match(/^:(?!:)/, false)) return "labelName";
  if (isMember) return null;
  if (ALLOCATING.has(word)) return "operatorKeyword";
  if (INSTRUCTIONS.has(word)) return "operator";
  if (TYPES.has(word)) return "typeName";
  return KEYWORDS.has(word) ? "keyword" : null;
}

export const colouring = [
  StreamLanguage.define({
    startState: () => ({ isInComment: false }),
    token,
    languageData: { commentTokens: { line: "//" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: "il-comment" },
      { tag: [tags.string, tags.number], class: "il-literal" },
      { tag: tags.keyword, class: "il-keyword" },
      { tag: tags.labelName, class: "il-label" },
      { tag: tags.operator, class: "il-instruction" },
      { tag: tags.operatorKeyword, class: "il-allocating" },
      { tag: tags.typeName, class: "il-type" },
    ]),
  ),
];
