#pragma once

namespace feelbench {

/// How often this thread has called operator new, which a program that links this module has replaced.
long allocations();

} // namespace feelbench
