#include "core/io/built_ins.h"

#include "core/io/paths.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#if defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace feelbench {
namespace {

namespace fs = std::filesystem;

#if defined(_WIN32)
Path module_file(HMODULE module) {
    std::array<wchar_t, 32768> name{};
    GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size()));
    return name.data();
}
#endif

/// The shared library that holds this code, when core is used as one.
Path library_file() {
    static const wchar_t landmark = 0;
#if defined(_WIN32)
    constexpr DWORD by_address = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    if (HMODULE module = nullptr; GetModuleHandleExW(by_address, &landmark, &module))
        return module_file(module);
#else
    if (Dl_info info{}; dladdr(&landmark, &info) != 0 && info.dli_fname)
        return resolved(info.dli_fname);
#endif
    return {};
}

Path find_data_folder() {
    std::error_code ignored;
    for (const Path& file : {program_file(), library_file()})
        for (const char* relative : {"../share/feelbench", "../../share/feelbench"})
            if (const Path folder = file.parent_path() / relative; fs::is_directory(folder / "presets", ignored))
                return folder.lexically_normal();
    throw Error(fmt::format("{}: the folder ../share/feelbench, which holds the presets and levels, is missing",
                            to_text(program_file())));
}

} // namespace

Path program_file() {
#if defined(_WIN32)
    return module_file(nullptr);
#elif defined(__APPLE__)
    std::array<char, 4096> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    _NSGetExecutablePath(name.data(), &size);
    return resolved(name.data());
#else
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

const Path& data_folder() {
    static const Path folder = find_data_folder();
    return folder;
}

std::vector<std::string> BuiltIns::names() const {
    std::vector<std::string> found;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(data_folder() / folder, ignored))
        if (entry.path().extension() == extension)
            found.push_back(to_text(entry.path().stem()));
    std::ranges::sort(found);
    return found;
}

Path BuiltIns::file(std::string_view name) const {
    return data_folder() / folder / to_path(fmt::format("{}{}", name, extension));
}

Path BuiltIns::find(std::string_view path_or_name, const Path& base) const {
    std::error_code ignored;
    Path path = base / to_path(path_or_name);
    const bool could_be_name = path_or_name.find_first_of("/\\.") == std::string_view::npos;
    if (!could_be_name || (fs::exists(path, ignored) && !fs::is_directory(path, ignored)))
        return path;
    if (fs::exists(file(path_or_name), ignored))
        return file(path_or_name);
    throw Error(fmt::format("{}: no such file, and no built-in {} of that name; the nearest is '{}'",
                            excerpt(path_or_name), noun, nearest_word(path_or_name, names())));
}

bool is_built_in(const Path& file) {
    const Path path = resolved(file);
    return std::ranges::any_of(std::array{"presets", "resources"}, [&](const char* name) {
        const Path folder = resolved(data_folder() / name);
        return std::ranges::mismatch(folder, path).in1 == folder.end();
    });
}

std::string rebased(std::string_view stored, const Path& from, const Path& to) {
    if (stored.empty() || to_path(stored).is_absolute())
        return std::string(stored);
    return to_text((resolved(from) / to_path(stored)).lexically_normal().lexically_proximate(resolved(to)));
}

} // namespace feelbench
