find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# tests/NAME/*.cpp become the program NAME_tests, linked to the libraries that follow the name.
function(loopcast_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/fuzzer\\.cpp$")
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_compile_options(${name}_tests PRIVATE ${LOOPCAST_WARNINGS} -O0)
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name}_tests PRIVATE LOOPCAST_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${ARGN} rapidcheck GTest::gmock GTest::gtest_main)

  set(listing ${CMAKE_CURRENT_BINARY_DIR}/${name}_cases.cmake)
  file(GENERATE OUTPUT ${listing} CONTENT
    "set(program \"$<TARGET_FILE:${name}_tests>\")\ninclude(\"${CMAKE_CURRENT_SOURCE_DIR}/add_cases.cmake\")\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${listing})
endfunction()

foreach(layer source syntax lowering machine builtins hosts explore explain api lsp cli)
  loopcast_tests(${layer} loopcast_${layer})
endforeach()

# The fuzz targets are linked twice: to the test that replays their cases, and to libFuzzer.
loopcast_tests(fuzz loopcast_lsp)
file(GLOB fuzzer_sources CONFIGURE_DEPENDS fuzz/fuzzer.cpp fuzz/*_target*.cpp)
add_executable(fuzzer EXCLUDE_FROM_ALL ${fuzzer_sources})
target_compile_options(fuzzer PRIVATE ${LOOPCAST_WARNINGS})
target_include_directories(fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzzer PRIVATE loopcast_lsp -fsanitize=fuzzer)

# tests/NAME/ runs the built program, whose path it gets as LOOPCAST_PROGRAM.
function(loopcast_program_tests name)
  loopcast_tests(${name} ${ARGN})
  if(TARGET ${name}_tests)
    add_dependencies(${name}_tests loopcast)
    target_compile_definitions(${name}_tests PRIVATE LOOPCAST_PROGRAM="$<TARGET_FILE:loopcast>")
  endif()
endfunction()

if(TARGET loopcast)
  loopcast_program_tests(corpus loopcast_source)
  loopcast_program_tests(end_to_end)
  loopcast_program_tests(golden)
endif()

# tests/outputs/ runs on Node: the page in Chromium, the JSON against its schemas, and the packages.
file(GLOB output_tests CONFIGURE_DEPENDS outputs/*.test.mjs)
foreach(file IN LISTS output_tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME outputs/${name} COMMAND node ${file})
  set_tests_properties(outputs/${name} PROPERTIES
    ENVIRONMENT "LOOPCAST_PROGRAM=$<TARGET_FILE:loopcast>;CPACK=${CMAKE_CPACK_COMMAND}")
endforeach()

# Built only by `./dev test262`, since it needs a clone of the suite.
find_library(YAML yaml)
if(YAML)
  file(GLOB test262_sources CONFIGURE_DEPENDS test262/*.cpp)
  add_executable(test262 EXCLUDE_FROM_ALL ${test262_sources})
  target_compile_options(test262 PRIVATE ${LOOPCAST_WARNINGS})
  target_include_directories(test262 PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(test262 PRIVATE LOOPCAST_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test262 PRIVATE loopcast_hosts ${YAML})
endif()
