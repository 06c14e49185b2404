# The licence of all that is linked into the program, as NAME.txt in the folder licences/ of the documentation.

# The first of the patterns that names a file counts.
function(install_licence name)
  foreach(pattern IN LISTS ARGN)
    file(GLOB found ${pattern})
    if(found)
      list(GET found 0 file)
      file(REAL_PATH ${file} file)
      install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
      return()
    endif()
  endforeach()
  install(CODE "message(WARNING \"Found no licence of ${name}. Add it before you pass this build on.\")")
endfunction()

set(modules ${PROJECT_SOURCE_DIR}/grammar/node_modules)
foreach(name tree-sitter tree-sitter-html tree-sitter-javascript tree-sitter-typescript)
  install_licence(${name} ${modules}/${name}/LICENSE)
endforeach()
install_licence(icu ${modules}/tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE)

# Each is NAME:PACKAGE, with Debian's name for the package.
foreach(pair
    boost:libboost[0-9]*-dev cli11:libcli11-dev cmark:libcmark-dev double-conversion:libdouble-conversion-dev
    fmt:libfmt-dev glibc:libc6 libstdc++:libstdc++6 nlohmann-json:nlohmann-json3-dev pcre2:libpcre2-dev
    spdlog:libspdlog-dev utf8proc:libutf8proc-dev)
  string(REPLACE ":" ";" pair ${pair})
  list(POP_FRONT pair name package)
  install_licence(${name} /usr/share/doc/${package}/copyright /usr/share/licenses/${name}/*)
endforeach()

# Debian's notices for glibc and libstdc++ refer to these.
foreach(name GPL-3 LGPL-2.1)
  install_licence(${name} /usr/share/common-licenses/${name})
endforeach()
