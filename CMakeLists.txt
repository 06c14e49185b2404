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

include(cmake/layers.cmake)
add_subdirectory(grammar)
add_subdirectory(analyzer)
if(LOOPCAST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
