#include "tests/allocations/allocations.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {
thread_local long count = 0;
} // namespace

long feelbench::allocations() {
    return count;
}

void* operator new(std::size_t size) {
    ++count;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1)))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
