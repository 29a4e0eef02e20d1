#include "core/io/paths.h"

namespace feelbench {

Path resolved(const Path& path) {
    std::error_code failure;
    const Path absolute = std::filesystem::absolute(path.empty() ? "." : path, failure);
    const Path real = std::filesystem::weakly_canonical(absolute, failure);
    return failure ? absolute.lexically_normal() : real;
}

bool is_same_file(const Path& a, const Path& b) {
    const Path first = resolved(a);
    const Path second = resolved(b);
    std::error_code ignored;
    return first == second || std::filesystem::equivalent(first, second, ignored);
}

} // namespace feelbench
