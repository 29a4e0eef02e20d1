#pragma once

#include "core/io/error.h"

#include <functional>
#include <string_view>

namespace feelbench::testing {

/// A new, empty folder that is removed with this object.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const;
    Path write(std::string_view name, std::string_view bytes) const;

private:
    Path path_;
};

/// The checkout that the tests were built from.
Path source_folder();

/// The message of the Error that `action` throws, or "no error".
std::string error_from(const std::function<void()>& action);

} // namespace feelbench::testing
