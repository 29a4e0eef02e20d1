#include "tests/support/files.h"

#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <random>

namespace feelbench::testing {

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() / fmt::format("feelbench-test-{:08x}", std::random_device()())) {
    make_folder(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::operator/(std::string_view name) const {
    return path_ / to_path(name);
}

Path TempFolder::write(std::string_view name, std::string_view bytes) const {
    Path file = *this / name;
    make_folder(file.parent_path());
    write_file(file, bytes);
    return file;
}

Path source_folder() {
    return std::filesystem::canonical(data_folder() / "presets").parent_path();
}

std::string error_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace feelbench::testing
