set(modules ${CMAKE_CURRENT_SOURCE_DIR}/node_modules)
set(runtime ${modules}/tree-sitter/vendor/tree-sitter/lib)
set(typescript ${modules}/tree-sitter-typescript/typescript/src)
if(NOT EXISTS ${runtime}/src/lib.c OR NOT EXISTS ${typescript})
  message(FATAL_ERROR "The grammars are missing: run `npm ci` in grammar/, or `./dev build`.")
endif()

add_library(tree_sitter STATIC
  ${runtime}/src/lib.c
  ${modules}/tree-sitter-javascript/src/parser.c
  ${modules}/tree-sitter-javascript/src/scanner.c
  ${modules}/tree-sitter-html/src/parser.c
  ${modules}/tree-sitter-html/src/scanner.c
  ${typescript}/parser.c
  ${typescript}/scanner.c)
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include)
set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
set_source_files_properties(${typescript}/scanner.c PROPERTIES INCLUDE_DIRECTORIES ${typescript})
target_compile_definitions(tree_sitter PRIVATE _DEFAULT_SOURCE)
target_compile_options(tree_sitter PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2>)

# A grammar keeps its symbol and field ids to itself. Copying them into a header lets code switch on them.
function(export_symbols name parser)
  file(READ ${parser} head LIMIT 131072)
  string(REGEX MATCHALL "enum ts_(symbol|field)_identifiers {[^}]*}" enums "${head}")
  list(JOIN enums ";\n" enums)
  file(CONFIGURE OUTPUT include/tree_sitter/${name}_symbols.h
    CONTENT "#pragma once\nnamespace loopcast::${name} {\n${enums};\n}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parser})
endfunction()
export_symbols(javascript ${modules}/tree-sitter-javascript/src/parser.c)
export_symbols(html ${modules}/tree-sitter-html/src/parser.c)
export_symbols(typescript ${typescript}/parser.c)
target_include_directories(tree_sitter SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
