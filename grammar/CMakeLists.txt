set(modules ${CMAKE_CURRENT_SOURCE_DIR}/node_modules)
set(runtime ${modules}/tree-sitter/vendor/tree-sitter/lib)
if(NOT EXISTS ${runtime}/src/lib.c)
  message(FATAL_ERROR "The grammars are missing: run `npm ci` in grammar/, or `./dev build`.")
endif()

add_library(tree_sitter STATIC
  ${runtime}/src/lib.c
  ${modules}/tree-sitter-javascript/src/parser.c
  ${modules}/tree-sitter-javascript/src/scanner.c
  ${modules}/tree-sitter-html/src/parser.c
  ${modules}/tree-sitter-html/src/scanner.c)
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include)
set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
target_compile_definitions(tree_sitter PRIVATE _DEFAULT_SOURCE)
target_compile_options(tree_sitter PRIVATE -O2)
