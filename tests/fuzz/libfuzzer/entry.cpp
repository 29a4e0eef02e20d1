// Runs the target that FEELBENCH_FUZZ names, and puts its seeds in the corpus folder, which is the last argument.
// Without that variable, it prints the names of all the targets.
#include "tests/fuzz/targets.h"

#include "core/io/output_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace {
const feelbench::fuzz::Target* chosen = nullptr;
} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    using namespace feelbench;
    const char* name = std::getenv("FEELBENCH_FUZZ");
    const auto found = std::ranges::find(fuzz::targets(), name ? name : "", &fuzz::Target::name);
    if (found == fuzz::targets().end()) {
        if (name)
            fmt::print(stderr, "There is no target named \"{}\". The targets are:\n", name);
        for (const fuzz::Target& target : fuzz::targets())
            fmt::print(name ? stderr : stdout, "{}\n", target.name);
        std::exit(name ? 2 : 0);
    }
    chosen = &*found;
    const Path corpus = (*argv)[*argc - 1];
    if (std::filesystem::is_directory(corpus))
        for (int number = 0; const std::string& seed : chosen->seeds())
            write_file(corpus / ("seed-" + std::to_string(number++)), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen->feed({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
