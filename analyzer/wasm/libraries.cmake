# Third-party libraries for WebAssembly. The C ones are compiled from the sources of the packages that the native
# program links, so that both have the same Unicode tables and the same regular expressions.
set(LOOPCAST_SOURCES "" CACHE PATH "A folder with the unpacked sources of cmark, double-conversion, pcre2 and utf8proc")
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
include_directories(SYSTEM ${headers})

# The system's include folder also holds its C library, which Emscripten must not see.
foreach(header IN LISTS LOOPCAST_HEADER_LIBRARIES)
  string(REGEX MATCH "^[^/]+" name ${header})
  find_path(FOLDER_OF_${name} ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${FOLDER_OF_${name}}/${name} ${headers}/${name} SYMBOLIC)
endforeach()

# Compiles the files that match `FILES` in `FOLDER` of a package. Sets `folder` to where they are.
function(library_from_source variable package)
  cmake_parse_arguments(LIBRARY "" "FOLDER;FILES;EXCEPT" "DEFINES" ${ARGN})
  file(GLOB root ${LOOPCAST_SOURCES}/${package}-[0-9]*)
  if(NOT IS_DIRECTORY "${root}")
    message(FATAL_ERROR "LOOPCAST_SOURCES needs one folder with the sources of ${package}: run `./dev wasm`.")
  endif()
  set(folder ${root}/${LIBRARY_FOLDER})
  file(GLOB sources ${folder}/${LIBRARY_FILES})
  if(LIBRARY_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "(${LIBRARY_EXCEPT})\\.cc?$")
  endif()
  add_library(${package} STATIC ${sources})
  target_include_directories(${package} SYSTEM PUBLIC ${root} ${folder} PRIVATE ${headers}/for-${package})
  target_compile_definitions(${package} PRIVATE ${LIBRARY_DEFINES})
  target_compile_options(${package} PRIVATE -w)
  set(${variable} ${package} PARENT_SCOPE)
  set(folder ${folder} PARENT_SCOPE)
endfunction()

library_from_source(DOUBLE_CONVERSION double-conversion FOLDER double-conversion FILES *.cc EXCEPT string-to-double)
# This file asks the classic locale to lower a letter, which would link all of <locale>.
file(READ ${folder}/string-to-double.cc text)
string(REGEX REPLACE "static const std::ctype<char>[^;]*;[^;]*;" "return ch >= 'A' && ch <= 'Z' ? ch + 32 : ch;" text "${text}")
file(CONFIGURE OUTPUT ${headers}/for-double-conversion/string-to-double.cc CONTENT "@text@" @ONLY)
target_sources(double-conversion PRIVATE ${headers}/for-double-conversion/string-to-double.cc)

library_from_source(UTF8PROC utf8proc FILES utf8proc.c)

library_from_source(CMARK cmark FOLDER src FILES *.c EXCEPT main)
file(CONFIGURE OUTPUT ${headers}/for-cmark/config.h CONTENT "#include <stdbool.h>\n#define CMARK_INLINE inline\n")
file(CONFIGURE OUTPUT ${headers}/cmark_export.h CONTENT "#define CMARK_EXPORT\n")
configure_file(${folder}/cmark_version.h.in ${headers}/cmark_version.h)

library_from_source(PCRE2 pcre2 FOLDER src FILES pcre2_*.c
  EXCEPT "dftables|fuzzsupport|jit_match|jit_misc|jit_test|printint|ucptables"
  DEFINES HAVE_CONFIG_H HAVE_MEMMOVE PCRE2_CODE_UNIT_WIDTH=16 SUPPORT_PCRE2_16 SUPPORT_UNICODE)
configure_file(${folder}/config.h.generic ${headers}/for-pcre2/config.h COPYONLY)
configure_file(${folder}/pcre2.h.generic ${headers}/pcre2.h COPYONLY)
configure_file(${folder}/pcre2_chartables.c.dist ${headers}/for-pcre2/pcre2_chartables.c COPYONLY)
target_sources(pcre2 PRIVATE ${headers}/for-pcre2/pcre2_chartables.c)
