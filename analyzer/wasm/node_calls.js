// @ts-nocheck
// An Emscripten library, whose names only the linker defines. It joins node_calls.cpp to `Module.system`.
/* global addToLibrary, ERRNO_CODES, HEAPU8, Module, stringToUTF8, UTF8ToString */

addToLibrary({
  ask_node__deps: ["$ERRNO_CODES", "$stringToUTF8", "$UTF8ToString"],
  ask_node(request, bytes, size, reply, room) {
    const { result, error } = Module["system"](JSON.parse(UTF8ToString(request)), HEAPU8.subarray(bytes, bytes + size));
    if (error) return ERRNO_CODES[error] ?? ERRNO_CODES["EIO"];
    stringToUTF8(JSON.stringify(result ?? 0), reply, room);
    return 0;
  },
});
