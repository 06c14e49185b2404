cmake_minimum_required(VERSION 3.22)
project(loopcast VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS ON)  # TRY() is a statement expression, and the interpreter uses computed goto.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(LOOPCAST_TESTS "Build the tests" ON)
option(LOOPCAST_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LOOPCAST_STATIC "Link the Release program statically, where the toolchain can" ON)

set(LOOPCAST_WARNINGS -Wall -Wextra -Werror -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # It warns wrongly about `"literal" + std::string` when it optimises: GCC bug 105651.
  string(APPEND CMAKE_CXX_FLAGS_RELEASE " -Wno-restrict")
endif()
if(LOOPCAST_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=address,undefined)
endif()

set(LOOPCAST_HEADER_LIBRARIES
  boost/multiprecision/cpp_int.hpp CLI/CLI.hpp fmt/format.h nlohmann/json.hpp spdlog/spdlog.h)
add_compile_definitions(FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL=)

if(EMSCRIPTEN)
  include(analyzer/wasm/options.cmake)
  include(analyzer/wasm/libraries.cmake)
  add_subdirectory(grammar)
  add_subdirectory(analyzer)
  return()
endif()

include(analyzer/libraries.cmake)
add_subdirectory(grammar)
add_subdirectory(analyzer)
add_subdirectory(packaging)
if(LOOPCAST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
