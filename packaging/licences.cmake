# Gathers the licence of all that is linked into the program, as licences/NAME.txt in the build folder.

# The first of the patterns that names a file counts.
function(add_licence name)
  foreach(pattern IN LISTS ARGN)
    file(GLOB found ${pattern})
    if(found)
      list(GET found 0 file)
      configure_file(${file} ${PROJECT_BINARY_DIR}/licences/${name}.txt COPYONLY NO_SOURCE_PERMISSIONS)
      return()
    endif()
  endforeach()
  install(CODE "message(WARNING \"Found no licence of ${name}. Add it before you pass this build on.\")")
endfunction()

# Each argument is NAME:PACKAGE, with Debian's name for the package.
function(add_package_licences)
  foreach(pair IN LISTS ARGN)
    string(REPLACE ":" ";" pair ${pair})
    list(POP_FRONT pair name package)
    add_licence(${name} /usr/share/doc/${package}/copyright /usr/share/licenses/${name}/*)
  endforeach()
endfunction()

set(modules ${PROJECT_SOURCE_DIR}/grammar/node_modules)
foreach(name tree-sitter tree-sitter-html tree-sitter-javascript tree-sitter-typescript)
  add_licence(${name} ${modules}/${name}/LICENSE)
endforeach()
add_licence(icu ${modules}/tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE)
add_package_licences(
  cli11:libcli11-dev cmark:libcmark-dev double-conversion:libdouble-conversion-dev
  fmt:libfmt-dev nlohmann-json:nlohmann-json3-dev pcre2:libpcre2-dev spdlog:libspdlog-dev utf8proc:libutf8proc-dev)

if(EMSCRIPTEN)
  add_licence(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
  add_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
  add_licence(libc++ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
else()
  # Boost's asks for no notice beside compiled code, and Debian's file for it would double the npm package.
  add_package_licences(boost:libboost[0-9]*-dev glibc:libc6 libstdc++:libstdc++6)
  # Debian's notices for those two refer to these.
  foreach(name GPL-3 LGPL-2.1)
    add_licence(${name} /usr/share/common-licenses/${name})
  endforeach()
endif()
