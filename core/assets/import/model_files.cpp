#include "core/assets/import/model_files.h"

#include "core/assets/model.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace feelbench {
namespace {

namespace fs = std::filesystem;

/// The entry of `folder` called `name`, in any case: models made on Windows often differ from their files in that.
Path find_ignoring_case(const Path& folder, const Path& name) {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored))
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
            if (lowered(to_text(entry.path().filename())) == lowered(to_text(name)))
                return folder / entry.path().filename();
    return folder / name;
}

/// Where a reference points, then where its file usually is when it was written on another machine.
std::vector<Path> likely_places(const Path& model, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    if (reference.starts_with("file://"))
        reference.erase(0, 7);
    const Path written = to_path(reference);
    const Path folder = model.parent_path();
    Path direct = written.has_root_path() ? written.root_path() : folder;
    for (const Path& part : written.relative_path())
        direct = find_ignoring_case(direct, part);
    std::vector<Path> places{find_ignoring_case(folder, written.filename())};
    for (const Path& beside : {Path("textures"), Path("../textures"), model.stem().concat(".fbm")})
        places.push_back(find_ignoring_case(find_ignoring_case(folder / beside.parent_path(), beside.filename()),
                                            written.filename()));
    places.insert(places.begin(), direct);
    return places;
}

/// "my%20fox.bin" as "my fox.bin".
std::string percent_decoded(std::string_view uri) {
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = uri.data() + at + 1;
        const bool escaped =
            uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        text += escaped ? static_cast<char>(byte) : uri[at];
        at += escaped ? 2 : 0;
    }
    return text;
}

} // namespace

std::string referenced_name(std::string_view reference) {
    return decode_text(percent_decoded(reference.substr(reference.find_last_of("/\\") + 1)));
}

std::string ModelFiles::extension() const {
    return lowered(to_text(file_.extension()));
}

std::string ModelFiles::read_main() {
    std::string bytes = read_bytes(file_, model_limit_mb);
    if (bytes.empty())
        fail("is empty");
    bytes_read_ += bytes.size();
    return bytes;
}

void ModelFiles::check_triangle_limit(double triangles) const {
    if (triangles > model_limit_triangles)
        fail(fmt::format("has {:.0f} triangles, past the limit of 10 million", triangles));
}

std::optional<std::string> ModelFiles::read_referenced(std::string_view reference) {
    std::vector<Path> searched;
    for (const std::string& spelling : {percent_decoded(reference), std::string(reference)})
        for (const Path& place : likely_places(file_, spelling)) {
            sources_.insert(to_text(place));
            searched.push_back(place.parent_path() / ".");
            std::error_code ignored;
            if (!fs::is_regular_file(place, ignored))
                continue;
            bytes_read_ += fs::file_size(place, ignored);
            if (bytes_read_ > model_limit_mb << 20U)
                fail(fmt::format("with {}, it is larger than the limit of 1 GB for a model", excerpt(reference)));
            return read_bytes(place, model_limit_mb);
        }
    // It may turn up in another letter case, which only its folder's date would show.
    for (const Path& folder : searched)
        sources_.insert(to_text(folder));
    return std::nullopt;
}

void ModelFiles::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", to_text(file_), cause));
}

void ModelFiles::warn(std::string_view cause) {
    if (std::string warning = fmt::format("{}: {}", to_text(file_), cause); std::ranges::count(warnings_, warning) == 0)
        warnings_.push_back(std::move(warning));
}

} // namespace feelbench
