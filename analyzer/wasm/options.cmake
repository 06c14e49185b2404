# The playground has to be a small download, so all but the interpreter is compiled for size.
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-mbulk-memory -mnontrapping-fptoint)
