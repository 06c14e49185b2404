# One folder of analyzer/ is one library. `ABOVE` is the layer it builds on, `USES` its third-party libraries.
function(loopcast_layer name)
  cmake_parse_arguments(LAYER "" "ABOVE" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  set(visible ${name} ${LOOPCAST_VISIBLE_TO_${LAYER_ABOVE}})
  set(LOOPCAST_VISIBLE_TO_${name} ${visible} PARENT_SCOPE)
  if(tree_sitter IN_LIST LAYER_USES)
    list(APPEND visible tree_sitter)
  endif()
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_custom_command(OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DLAYER=${name} "-DVISIBLE=${visible}" -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${files} check_includes.cmake
    COMMENT "Checking what ${name}/ includes"
    VERBATIM)

  if(sources)
    add_library(loopcast_${name} STATIC ${sources} ${name}.checked)
    target_compile_options(loopcast_${name} PRIVATE ${LOOPCAST_WARNINGS})
    target_include_directories(loopcast_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(loopcast_${name} PRIVATE ${LAYER_USES})
  else()
    add_library(loopcast_${name} INTERFACE ${name}.checked)
  endif()
  target_include_directories(loopcast_${name} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
  if(LAYER_ABOVE)
    target_link_libraries(loopcast_${name} INTERFACE loopcast_${LAYER_ABOVE})
  endif()
endfunction()
