set_source_files_properties(machine/interpreter.cpp PROPERTIES COMPILE_OPTIONS -O2)
# A program is NAME.wasm with NAME.mjs, the JavaScript that Emscripten writes for it. It serves one table of api/.
function(wasm_program name calls)
  add_executable(${name} wasm/exports.cpp ${ARGN})
  target_compile_options(${name} PRIVATE ${LOOPCAST_WARNINGS})
  target_compile_definitions(${name} PRIVATE LOOPCAST_CALLS=${calls})
  target_link_libraries(${name} PRIVATE loopcast_api)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE
    -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
    # As large as a native thread's. Below all data, it traps when it overflows and harms nothing.
    -sSTACK_SIZE=8MB -Wl,--stack-first
    # -Oz, and cutting the runs of zeros out of the grammars' tables, make the file smaller but its gzip larger.
    -Os -sBINARYEN_EXTRA_PASSES=--skip-pass=memory-packing)
endfunction()

set(api_functions _make_room,_answer_request,_reply_size)

wasm_program(core playground_calls)
target_link_options(core PRIVATE --no-entry -sENVIRONMENT=worker -sUSE_ES6_IMPORT_META=0
  -sEXPORTED_FUNCTIONS=${api_functions})

# For the npm package: the API and the command line. Only the parser of flags catches exceptions.
set_source_files_properties(cli/scan_flags.cpp PROPERTIES COMPILE_OPTIONS -fexceptions)
wasm_program(program command_calls cli/main.cpp wasm/node_calls.cpp)
target_link_libraries(program PRIVATE loopcast_cli)
set(node_calls ${CMAKE_CURRENT_SOURCE_DIR}/wasm/node_calls.js)
set_target_properties(program PROPERTIES LINK_DEPENDS ${node_calls})
target_link_options(program PRIVATE -fexceptions -sENVIRONMENT=node --js-library=${node_calls} -sINVOKE_RUN=0
  -sEXPORTED_FUNCTIONS=_main,${api_functions} -sEXPORTED_RUNTIME_METHODS=callMain,ENV)
