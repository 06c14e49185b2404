# The playground has to be a small download, so all but the interpreter is compiled for size. Only the compiler gets
# -flto: given to the linker, it would have Emscripten build its own libraries again, for little gain.
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-flto -mbulk-memory -mnontrapping-fptoint)

# Boost before 1.81 uses std::unary_function, which libc++ has dropped.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
