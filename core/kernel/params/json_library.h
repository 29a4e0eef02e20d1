#pragma once

// The JSON library, as the kernel's sources include it. WebAssembly's standard library has no files.
#ifdef __wasm__
#include <cerrno>
#define JSON_NO_IO
#define JSON_HAS_FILESYSTEM 0
#define JSON_HAS_EXPERIMENTAL_FILESYSTEM 0
#endif
#include <nlohmann/json.hpp>
