#pragma once

namespace feelbench {

/// Starts to bring it into the processor's cache.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace feelbench
