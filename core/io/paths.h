#pragma once

#include "core/io/error.h"

namespace feelbench {

/// Absolute, with links followed and with no "." or "..", whether or not it exists. An empty path is the working
/// folder.
Path resolved(const Path& path);

/// Whether two paths lead to one file, or would if it were written.
bool is_same_file(const Path& a, const Path& b);

} // namespace feelbench
