#pragma once

#include "core/io/text.h"

#include <new>

namespace feelbench {

/// Returns what `read` does. A file can be within its limit and still be too much for the machine, which is then an
/// Error that names it.
template <class Read>
auto read_within_memory(const Path& file, Read read) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        throw Error(to_text(file) + ": it needs more memory than this system's limit allows");
    }
}

} // namespace feelbench
