include(layers.cmake)

loopcast_layer(source USES tree_sitter ${CMARK} ${UTF8PROC} ${DOUBLE_CONVERSION})
loopcast_layer(syntax ABOVE source USES tree_sitter ${UTF8PROC} ${DOUBLE_CONVERSION})
loopcast_layer(lowering ABOVE syntax)
loopcast_layer(machine ABOVE lowering USES ${DOUBLE_CONVERSION})
loopcast_layer(builtins ABOVE machine USES ${PCRE2} ${UTF8PROC} ${DOUBLE_CONVERSION})
loopcast_layer(hosts ABOVE builtins)
loopcast_layer(explore ABOVE hosts)
loopcast_layer(explain ABOVE explore)
loopcast_layer(web ABOVE explain)
loopcast_layer(api ABOVE web)
loopcast_layer(lsp ABOVE web USES ${THREADS})
loopcast_layer(cli ABOVE lsp)
set_source_files_properties(cli/program.cpp cli/commands/man.cpp lsp/protocol.cpp
  PROPERTIES COMPILE_DEFINITIONS LOOPCAST_VERSION="${PROJECT_VERSION}")
if(LOOPCAST_SANITIZE)
  set_source_files_properties(machine/heap.cpp PROPERTIES COMPILE_DEFINITIONS LOOPCAST_SANITIZE)
endif()

include(hosts/names/index.cmake)
loopcast_index_names(hosts/names/names.tsv ${CMAKE_CURRENT_BINARY_DIR}/generated/recorded_names.inc)
set_source_files_properties(hosts/names/names.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

include(web/embed.cmake)

if(EMSCRIPTEN)
  include(wasm/programs.cmake)
  return()
endif()

add_executable(loopcast cli/main.cpp)
target_compile_options(loopcast PRIVATE ${LOOPCAST_WARNINGS})
target_link_libraries(loopcast PRIVATE loopcast_cli)
target_link_options(loopcast PRIVATE ${LOOPCAST_PROGRAM_LINK_OPTIONS})
set_target_properties(loopcast PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Never built here. This only shows the linters how to compile what is for WebAssembly.
file(GLOB wasm_sources CONFIGURE_DEPENDS wasm/*.cpp)
add_library(loopcast_wasm OBJECT EXCLUDE_FROM_ALL ${wasm_sources})
target_compile_definitions(loopcast_wasm PRIVATE LOOPCAST_CALLS=command_calls)
target_link_libraries(loopcast_wasm PRIVATE loopcast_api)
